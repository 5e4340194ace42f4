from tests.stand_ins import caddie_afresh, real_caddie, stand_ins  # noqa: F401  # fixtures
