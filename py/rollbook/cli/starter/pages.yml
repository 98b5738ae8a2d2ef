name: Publish

on:
  push:
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

jobs:
  publish:
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # Always by its path: a package that is only called "rollbook" is someone else's.
      - name: Install Rollbook
        run: python -m pip install --constraint vendor/constraints.txt ./vendor/rollbook-*.whl
      # Gives this repository's own address, custom domain included.
      - id: pages
        uses: actions/configure-pages@v6
      - name: Check the packs, and build the site
        run: rollbook build --site-url "$SITE_URL/" --summary "$GITHUB_STEP_SUMMARY"
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
