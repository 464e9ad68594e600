"""Notes and checklists."""

from knowu_env.phone import Screens
from knowu_env.screens.notes.board import board
from knowu_env.screens.notes.editor import receive_share, view_note

SCREENS = Screens(board, {"view_note": view_note, "receive_share": receive_share})
