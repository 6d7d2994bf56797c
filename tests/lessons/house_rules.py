import random

from msgspec.structs import fields

from okey101.rules.options import Rules


def random_rules(seed):
    chance = random.Random(seed)
    switches = {field.name: chance.random() < 0.5 for field in fields(Rules)}
    return Rules(**switches | {"rising_opening": chance.choice(["off", "all", "opponents"])})
