name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - id: pages
        uses: actions/configure-pages@v5
      # Installing also builds.
      - run: npm ci
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - name: Write the site, with what the folder site/ adds
        shell: bash
        run: |
          shopt -s nullglob
          options=()
          if [ -d site/programs ]; then options+=(--programs site/programs); fi
          if [ -f site/exhibit.json ]; then options+=(--exhibit site/exhibit.json); fi
          for file in site/languages/*.ftl; do options+=(--language "$file"); done
          node dist/node/cli.js site "$RUNNER_TEMP/site" "${options[@]}"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/site
      - id: deployment
        uses: actions/deploy-pages@v4
