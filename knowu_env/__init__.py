"""KnowU Env: does a phone agent know its user?"""
