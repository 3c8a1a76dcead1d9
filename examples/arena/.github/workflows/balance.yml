name: Balance
on: pull_request
permissions:
  contents: read
jobs:
  balance:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 2
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - name: Install Hitlab from the tarball in this repository
        run: npm install --prefix "$RUNNER_TEMP/tools" ./tools/hitlab.tgz
      - name: Put the comparison in the summary
        run: |
          "$RUNNER_TEMP/tools/node_modules/.bin/hitlab" diff --since HEAD^ >> "$GITHUB_STEP_SUMMARY"
      - name: Check the rules
        run: |
          "$RUNNER_TEMP/tools/node_modules/.bin/hitlab" check
