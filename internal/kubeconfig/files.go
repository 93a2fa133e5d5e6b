package kubeconfig

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Files returns the kubeconfigs that a variable names, resolved as the programs that read it do.
func Files(variable string, getenv func(string) string, configDir string) []string {
	files := slices.DeleteFunc(filepath.SplitList(getenv(variable)), func(file string) bool { return file == "" })
	if variable != "KUBECONFIG" {
		return Resolve(files, getenv, configDir)
	}
	if len(files) > 0 || home(getenv) == "" {
		return files
	}
	usual := filepath.Join(home(getenv), ".kube", "config")
	if _, err := os.Stat(usual); err != nil {
		return nil
	}
	return []string{usual}
}

// Resolve returns the files that a provider reads for some paths.
func Resolve(paths []string, getenv func(string) string, configDir string) (files []string) {
	for _, path := range paths {
		switch rest, isInHome := strings.CutPrefix(filepath.ToSlash(path), "~/"); {
		case isInHome:
			files = append(files, filepath.Join(home(getenv), rest))
		case filepath.IsAbs(path):
			files = append(files, path)
		case path != "":
			files = append(files, filepath.Join(configDir, path))
		}
	}
	return files
}

func home(getenv func(string) string) string { return cmp.Or(getenv("HOME"), getenv("USERPROFILE")) }
