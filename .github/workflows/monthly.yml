# Dependencies move even when the course does not. GitHub turns off a scheduled workflow
# after 60 idle days, so the schedule is kept apart from the tests of each change.
name: Monthly

on:
  schedule:
    - cron: "23 5 3 * *"

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml
