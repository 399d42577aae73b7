"""Allophonic rules, such as `n → ŋ / _ [velar]`: reading, matching and applying them."""

from phonocore.rules.applying import apply_rules
from phonocore.rules.parser import RuleSource, parse_rules
from phonocore.rules.syntax import Rule

__all__ = ["Rule", "RuleSource", "apply_rules", "parse_rules"]
