name: Test and publish

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# One run at a time, so that a slow one can't publish over a later, quicker one.
concurrency: run-${{ github.ref }}

jobs:
  packs:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: read
    outputs:
      tested: ${{ steps.code.outputs.tested }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: make .venv/.installed
      - name: Check the packs
        if: hashFiles('packs/**') != ''
        run: .venv/bin/rollbook check packs --summary "$GITHUB_STEP_SUMMARY"
      # Runs here and in the repository that this was forked from both count. A pull request's
      # doesn't, as it tested a merge and not the commit that it names. With no answer, we test.
      - name: See whether this code has passed before
        id: code
        run: |
          parent=$(gh api "repos/$GITHUB_REPOSITORY" --jq '.parent.full_name // empty') || parent=
          tested=$(
            for repository in "$GITHUB_REPOSITORY" ${parent:+"$parent"}; do
              gh api "repos/$repository/actions/workflows/pages.yml/runs?status=success&per_page=100" \
                --jq '.workflow_runs[] | select(.event != "pull_request") | .head_sha' || true
            done | bash .github/already-tested.sh
          )
          echo "tested=$tested" >> "$GITHUB_OUTPUT"
        env:
          GH_TOKEN: ${{ github.token }}

  test:
    needs: packs
    if: needs.packs.outputs.tested != 'true'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: sudo apt-get update && sudo apt-get install --yes mosquitto
      - run: make test builds

  publish:
    needs: [packs, test]
    # The default branch, whatever a fork calls it. Without `cancelled`, skipped tests would skip this.
    if: >-
      !cancelled() && needs.packs.result == 'success'
      && (needs.test.result == 'success' || needs.packs.outputs.tested == 'true')
      && github.event_name != 'pull_request'
      && github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # Gives this repository's own address, custom domain included.
      - id: pages
        uses: actions/configure-pages@v6
      - run: make packages
      - name: Build the site, with the packs
        run: .venv/bin/rollbook build --out site --site-url "$SITE_URL/" --summary "$GITHUB_STEP_SUMMARY"
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
