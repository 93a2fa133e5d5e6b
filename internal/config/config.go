// Package config reads a Terraform configuration: where each block and
// attribute stands, and which values are sensitive. It loads no provider and
// writes nothing.
package config

import (
	"cmp"
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// A Config is a root module with the modules that it calls. Files are read when
// first needed, and those that are missing or broken are passed over. Its paths
// have slashes, and are relative to the root module. It is safe for concurrent use.
type Config struct {
	fsys    fs.FS
	root    string
	dataDir string
	// installed returns the directory of each module by its key, such as "gke.pool".
	installed func() map[string]string
	// isSnapshot says that a module's source does not lead to its files.
	isSnapshot bool

	mu      sync.Mutex
	modules map[string][]*File // by directory
}

// New returns the configuration whose root module is the directory root of
// fsys. The data directory is where terraform init works; "" means .terraform.
func New(fsys fs.FS, root, dataDir string) *Config {
	c := &Config{fsys: fsys, root: root, dataDir: dataDir, modules: map[string][]*File{}}
	c.installed = sync.OnceValue(func() map[string]string {
		return c.readManifest(path.Join(CleanPath(cmp.Or(dataDir, ".terraform")), "modules", "modules.json"))
	})
	return c
}

// Open returns the configuration in a directory on disk. Its modules may lie
// outside that directory.
func Open(dir string) *Config {
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	if target, err := filepath.EvalSymlinks(dir); err == nil { // ".." leads out of the real directory
		dir = target
	}
	volume := filepath.VolumeName(dir)
	return New(os.DirFS(volume+"/"), CleanPath("./"+dir[len(volume):]), os.Getenv("TF_DATA_DIR"))
}

// Snapshot returns the copy of a configuration that a saved plan holds, with
// each module in a directory that is named after its key.
func Snapshot(plan fs.FS) *Config {
	c := &Config{fsys: plan, root: "tfconfig/m-", isSnapshot: true, modules: map[string][]*File{}}
	c.installed = sync.OnceValue(func() map[string]string {
		dirs := map[string]string{}
		entries, _ := fs.ReadDir(plan, "tfconfig") // without it, there is no root module either
		for _, entry := range entries {
			if key, ok := strings.CutPrefix(entry.Name(), "m-"); ok {
				dirs[key] = "../" + entry.Name()
			}
		}
		return dirs
	})
	return c
}

// In returns the configuration whose root module is in another directory.
func (c *Config) In(dir string) *Config { return New(c.fsys, c.resolve(dir), c.dataDir) }

// CleanPath returns a path in the form that a Config uses. It may have been written on Windows.
func CleanPath(name string) string { return path.Clean(strings.ReplaceAll(name, `\`, "/")) }

// resolve returns the name in the file system of a relative or absolute path.
func (c *Config) resolve(name string) string {
	name = CleanPath(name[len(filepath.VolumeName(name)):])
	if path.IsAbs(name) {
		return path.Join(".", name)
	}
	return path.Join(c.root, name)
}

// ReadFile returns a file of at most limit bytes. It refuses pipes and devices,
// which could block for ever, or take what is meant for Terraform.
func (c *Config) ReadFile(name string, limit int64) ([]byte, bool) {
	name = c.resolve(name)
	if info, err := fs.Stat(c.fsys, name); err != nil || !info.Mode().IsRegular() || info.Size() > limit {
		return nil, false
	}
	data, err := fs.ReadFile(c.fsys, name)
	return data, err == nil
}

// Glob returns the paths under the root module that match a pattern, in order.
func (c *Config) Glob(pattern string) []string {
	root, err := fs.Sub(c.fsys, c.root)
	if err != nil {
		return nil
	}
	names, _ := fs.Glob(root, pattern) // a bad pattern matches nothing
	return names
}

// ModuleDir follows module calls from the root, and returns the directory of
// the last. When it cannot, it returns the last call that it found.
func (c *Config) ModuleDir(names []string) (dir string, call *Node, ok bool) {
	dir = "."
	for i, name := range names {
		calls := c.Blocks(dir, "module", name)
		if len(calls) > 0 {
			call = calls[0]
		}
		// A local source is the truth even when the manifest is stale.
		if source := localSource(calls); source != "" && !c.isSnapshot {
			dir = path.Join(dir, source)
		} else if dir = c.installed()[strings.Join(names[:i+1], ".")]; dir == "" {
			return "", call, false
		}
	}
	return dir, call, true
}

// ModuleDirs returns the directory of every module that the configuration uses.
func (c *Config) ModuleDirs() []string {
	const limit = 1000 // a symbolic link can make the calls endless
	dirs := slices.AppendSeq([]string{"."}, maps.Values(c.installed()))
	for i := 0; i < len(dirs) && i < limit; i++ { // dirs grows
		for _, call := range c.Blocks(dirs[i], "module") {
			if dir := path.Join(dirs[i], localSource([]*Node{call})); !slices.Contains(dirs, dir) {
				dirs = append(dirs, dir)
			}
		}
	}
	return dirs
}

// localSource returns the source of a module call and its overrides, if that is a path.
func localSource(calls []*Node) string {
	source := strings.ReplaceAll(constant(Argument(calls, "source")), `\`, "/")
	if !strings.HasPrefix(source, "./") && !strings.HasPrefix(source, "../") {
		return ""
	}
	return source
}

// readManifest returns where terraform init put each module, by its key.
func (c *Config) readManifest(name string) map[string]string {
	data, ok := c.ReadFile(name, maxFileSize)
	var manifest struct{ Modules []struct{ Key, Dir string } }
	if !ok || json.Unmarshal(data, &manifest) != nil {
		return nil
	}
	dirs := map[string]string{}
	for _, module := range manifest.Modules {
		if module.Dir != "" {
			dirs[module.Key] = CleanPath(module.Dir)
		}
	}
	return dirs
}

// Blocks returns a module's top-level blocks of one type whose labels begin
// with the given ones, with overrides last.
func (c *Config) Blocks(dir, blockType string, labels ...string) []*Node {
	var found []*Node
	for _, f := range c.Files(dir) {
		for _, block := range f.Blocks {
			if block.Name == blockType && len(block.Labels) >= len(labels) && slices.Equal(block.Labels[:len(labels)], labels) {
				found = append(found, block)
			}
		}
	}
	return found
}

// Files returns the files of the module in dir, with override files last.
func (c *Config) Files(dir string) []*File {
	c.mu.Lock()
	defer c.mu.Unlock()
	if files, ok := c.modules[dir]; ok {
		return files
	}
	entries, _ := fs.ReadDir(c.fsys, c.resolve(dir)) // an unreadable directory is an empty module
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	var files, overrides []*File
	for _, name := range names {
		stem, ok := configStem(name, names)
		if !ok {
			continue
		}
		source, ok := c.ReadFile(path.Join(dir, name), maxFileSize)
		if !ok {
			continue
		}
		switch f := parseFile(path.Join(dir, name), source); {
		case f == nil:
		case stem == "override" || strings.HasSuffix(stem, "_override"):
			overrides = append(overrides, f)
		default:
			files = append(files, f)
		}
	}
	c.modules[dir] = slices.Concat(files, overrides)
	return c.modules[dir]
}

const maxFileSize = 16 << 20

// configStem returns a configuration file's name without its extensions. As in
// OpenTofu, x.tofu takes the place of x.tf among its siblings.
func configStem(name string, siblings []string) (string, bool) {
	if strings.HasPrefix(name, ".") {
		return "", false
	}
	base := strings.TrimSuffix(name, ".json")
	if stem, ok := strings.CutSuffix(base, ".tf"); ok {
		return stem, !slices.Contains(siblings, stem+".tofu"+name[len(base):])
	}
	return strings.CutSuffix(base, ".tofu")
}
