"""Measures vision models as judges of success, against the ground truth of saved runs."""

from knowu_env.evaluation.audit.auditing import Audit, audit, build_balanced

__all__ = ["Audit", "audit", "build_balanced"]
