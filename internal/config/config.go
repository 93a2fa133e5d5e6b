// Package config reads a Terraform configuration: where each block and
// attribute stands, where its value comes from, and which values are sensitive.
// It loads no provider and writes nothing.
package config

import (
	"cmp"
	"encoding/json"
	"errors"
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

	limits *limits

	mu      sync.Mutex
	modules map[string]*module // by directory
	inputs  map[string][]Input // by file
	others  map[string]*Config // by root
}

// A module is the files of one directory.
type module struct {
	files []*File
	// blocks holds each block under its type, and under its type with its first label, and with its first two.
	blocks map[[3]string][]*Node
	locals map[string]*Node
}

func newConfig(fsys fs.FS, root string, l *limits) *Config {
	return &Config{fsys: fsys, root: root, limits: l, modules: map[string]*module{}, inputs: map[string][]Input{}, others: map[string]*Config{}}
}

// New returns the configuration whose root module is the directory root of
// fsys. The data directory is where terraform init works; "" means .terraform.
func New(fsys fs.FS, root, dataDir string) *Config {
	c := newConfig(fsys, root, &limits{})
	c.dataDir = dataDir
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
func (c *Config) Snapshot(plan fs.FS) *Config {
	snapshot := newConfig(plan, "tfconfig/m-", c.limits)
	snapshot.isSnapshot = true
	snapshot.installed = sync.OnceValue(func() map[string]string {
		dirs := map[string]string{}
		entries, _ := fs.ReadDir(plan, "tfconfig") // without it, there is no root module either
		for _, entry := range entries {
			if key, ok := strings.CutPrefix(entry.Name(), "m-"); ok {
				dirs[key] = "../" + entry.Name()
			}
		}
		return dirs
	})
	return snapshot
}

// In returns the configuration whose root module is in another directory.
func (c *Config) In(dir string) *Config {
	c.mu.Lock()
	defer c.mu.Unlock()
	root := c.resolve(dir)
	if root == c.root {
		return c
	}
	if c.others[root] == nil {
		c.others[root] = New(c.fsys, root, c.dataDir)
		c.others[root].limits = c.limits
	}
	return c.others[root]
}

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

// relative returns a relative or absolute path as one from the root module.
func (c *Config) relative(name string) string {
	if relative, err := filepath.Rel(c.root, c.resolve(name)); err == nil {
		name = relative
	}
	return CleanPath(name)
}

// ReadFile returns a file of at most limit bytes. It refuses pipes and devices,
// which could block for ever, or take what is meant for Terraform.
func (c *Config) ReadFile(name string, limit int64) ([]byte, bool) {
	data, err := c.read(name, limit)
	return data, err == nil
}

var errTooLarge = errors.New("too large")

func (c *Config) read(name string, limit int64) ([]byte, error) {
	name = c.resolve(name)
	switch info, err := fs.Stat(c.fsys, name); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fs.ErrInvalid
	case info.Size() > limit:
		return nil, errTooLarge
	}
	return fs.ReadFile(c.fsys, name)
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
	key := [3]string{blockType}
	copy(key[1:], labels)
	var found []*Node
	for _, block := range c.module(dir).blocks[key] {
		if len(block.Labels) >= len(labels) && slices.Equal(block.Labels[:len(labels)], labels) {
			found = append(found, block)
		}
	}
	return found
}

// HasFile reports whether a file is one of the root module's, and parses.
func (c *Config) HasFile(name string) bool {
	return slices.ContainsFunc(c.Files("."), func(f *File) bool { return f.Path == name })
}

// HasRootOf reports whether two configurations have one directory as their root module.
func (c *Config) HasRootOf(other *Config) bool { return c.fsys == other.fsys && c.root == other.root }

// Files returns the files of the module in dir, with override files last.
func (c *Config) Files(dir string) []*File { return c.module(dir).files }

func (c *Config) module(dir string) *module {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.modules[dir] == nil {
		c.modules[dir] = newModule(c.readFiles(dir))
	}
	return c.modules[dir]
}

func newModule(files []*File) *module {
	m := &module{files: files, blocks: map[[3]string][]*Node{}, locals: map[string]*Node{}}
	for _, f := range m.files {
		for _, block := range f.Blocks {
			key := [3]string{block.Name}
			m.blocks[key] = append(m.blocks[key], block)
			for i := 0; i < min(len(block.Labels), 2) && block.Labels[i] != ""; i++ {
				key[i+1] = block.Labels[i]
				m.blocks[key] = append(m.blocks[key], block)
			}
		}
	}
	for _, block := range m.blocks[[3]string{"locals"}] {
		for _, local := range block.Children {
			m.locals[local.Name] = local
		}
	}
	return m
}

func (c *Config) readFiles(dir string) []*File {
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
		source, ok := c.readSource(path.Join(dir, name))
		if !ok {
			continue
		}
		switch f := c.parseFile(path.Join(dir, name), source); {
		case f == nil:
		case stem == "override" || strings.HasSuffix(stem, "_override"):
			overrides = append(overrides, f)
		default:
			files = append(files, f)
		}
	}
	return slices.Concat(files, overrides)
}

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
