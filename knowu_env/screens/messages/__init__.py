from knowu_env.screens.clock import SCREENS as SCREENS
