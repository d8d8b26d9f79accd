from glassplate.hopfield.capacity import HEBB_LIMIT, capacity


def test_hebb_fails_around_its_limit_and_the_other_rules_hold_more():
    points = list(capacity(100))
    assert all(p.recalled > 0.9 for p in points if p.load < 0.7 * HEBB_LIMIT)
    late = {p.rule: p.recalled for p in points if p.load == 0.3}
    assert late.pop("hebb") < 0.25
    assert min(late.values()) > 0.9
