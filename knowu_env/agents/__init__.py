"""Baseline agents, and the agent that asks a model."""
