name: Release

# Started by hand, after the commit made with `npm run release:version`. See docs/contributing/publishing.md.
on: workflow_dispatch

concurrency: release

permissions:
  contents: read

jobs:
  ci:
    if: github.ref == 'refs/heads/main'
    uses: ./.github/workflows/ci.yml

  publish:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
      id-token: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - name: Refuse changes that have no version yet
        run: |
          if find .changeset -name '*.md' ! -name README.md | grep .; then
            echo "::error::Run 'npm run release:version' and commit the result first."
            exit 1
          fi
      - run: npm run setup
      # Trusted publishing: pnpm trades this job's identity for a short-lived token, so there is no secret.
      - name: Publish
        run: |
          git config user.name "$GITHUB_ACTOR"
          git config user.email "$GITHUB_ACTOR_ID+$GITHUB_ACTOR@users.noreply.github.com"
          npm run --ignore-scripts release:publish
          git push --tags
