"""Readable names for guests."""

import secrets
from collections.abc import Iterator

_ADJECTIVES = """
    Agile Amber Azure Bold Brave Bright Brisk Calm Cheery Clever Coral Cosy Crisp Daring Deft Eager
    Fair Fleet Gentle Glad Golden Happy Hardy Ivory Jade Jolly Keen Kind Lively Lucky Mellow Merry
    Misty Nimble Noble Plucky Quick Quiet Royal Sharp Silver Snowy Steady Sunny Swift Wise Witty
"""
_ANIMALS = """
    Badger Bison Crane Deer Dove Eagle Egret Elk Falcon Ferret Finch Fox Gecko Hare Hawk Heron Ibis
    Koala Lark Lemur Lion Llama Lynx Marten Moose Newt Orca Osprey Otter Owl Panda Pika Puffin Puma
    Quail Raven Robin Seal Stoat Stork Swan Tapir Tern Tiger Walrus Wolf Wren Zebra
"""


def guest_names() -> Iterator[str]:
    """Names to try in turn. The number grows, so a crowded server soon finds a free one."""
    for digits in range(3, 13):
        words = (secrets.choice(choices.split()) for choices in (_ADJECTIVES, _ANIMALS))
        lowest = 10 ** (digits - 1)
        yield f"{''.join(words)}{lowest + secrets.randbelow(9 * lowest)}"
