import yaml

import course


def triggers(path):
    return set(yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)["on"])


def test_turning_off_the_schedule_would_turn_off_nothing_else():
    workflows = {path.name: triggers(path) for path in (course.ROOT / ".github/workflows").glob("*.yml")}
    assert [found for found in workflows.values() if "schedule" in found] == [{"schedule"}]
    assert {"push", "pull_request", "workflow_call"} <= workflows["test.yml"]
