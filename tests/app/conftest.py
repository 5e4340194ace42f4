from tests.stand_ins import real_caddie, stand_ins  # noqa: F401  # fixtures
