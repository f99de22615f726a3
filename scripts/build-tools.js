// A global install builds the package, but does not install what the build needs.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const {
  npm_config_global: isGlobal,
  npm_config_install_links: copies,
  _PACOTE_NO_PREPARE_: gitUrl,
} = process.env;

// npm would link to its temporary clone, delete that, and report success.
if (gitUrl && isGlobal && !copies) {
  console.error('To install globally from a git URL, add --install-links.');
  process.exit(1);
}
if (!existsSync('node_modules/vite'))
  execSync('npm ci --prefix . --no-global --include=dev --ignore-scripts', { stdio: 'inherit' });
