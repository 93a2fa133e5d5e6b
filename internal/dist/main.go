// Command dist builds the web page, and if platforms are named, the release
// archives and their checksums. It is a Go program so that `make dist` needs no
// tar, zip or sha256sum.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

var companions = []string{"LICENSE", "README.md", "rules.schema.json"}

func main() {
	version := flag.String("version", "devel", "the version to build in")
	out := flag.String("out", "dist", "the folder for the archives")
	flag.Parse()
	log.SetFlags(0)

	if err := os.MkdirAll(*out, 0o755); err != nil {
		log.Fatal(err)
	}
	pageFolder := filepath.Join(*out, webTarget)
	if err := buildPage(pageFolder, *version); err != nil {
		log.Fatalf("%s: %v", webTarget, err)
	}
	log.Println(filepath.Join(pageFolder, "index.html"))
	if flag.NArg() == 0 {
		return
	}
	var sums bytes.Buffer
	for _, platform := range append(flag.Args(), webTarget) {
		name, archive, err := build(platform, *version, pageFolder)
		if err == nil {
			err = os.WriteFile(filepath.Join(*out, name), archive, 0o644)
		}
		if err != nil {
			log.Fatalf("%s: %v", platform, err)
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		log.Println(name)
	}
	if err := os.WriteFile(filepath.Join(*out, "SHA256SUMS"), sums.Bytes(), 0o644); err != nil {
		log.Fatal(err)
	}
}

// build returns the name and the content of one platform's archive.
func build(platform, version, pageFolder string) (string, []byte, error) {
	goos, goarch, _ := strings.Cut(platform, "/")
	name := strings.Join([]string{"tfgloss", version, strings.ReplaceAll(platform, "/", "_")}, "_")
	stage, err := os.MkdirTemp("", "tfgloss-dist-")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	folder := filepath.Join(stage, name)

	if platform == webTarget {
		err = os.CopyFS(folder, os.DirFS(pageFolder))
	} else { // with a folder for -o, go build names the program, with ".exe" where that is due
		err = compile(goos, goarch, version, "-o", folder+string(filepath.Separator), "./cmd/tfgloss")
	}
	if err != nil {
		return "", nil, err
	}
	for _, companion := range companions {
		content, err := os.ReadFile(companion)
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, companion), content, 0o644)
		}
		if err != nil {
			return "", nil, err
		}
	}

	var archive bytes.Buffer
	if goos == "windows" || platform == webTarget {
		packer := zip.NewWriter(&archive)
		err = errors.Join(packer.AddFS(os.DirFS(stage)), packer.Close())
		return name + ".zip", archive.Bytes(), err
	}
	compressor := gzip.NewWriter(&archive)
	packer := tar.NewWriter(compressor)
	err = errors.Join(packer.AddFS(os.DirFS(stage)), packer.Close(), compressor.Close())
	return name + ".tar.gz", archive.Bytes(), err
}

func compile(goos, goarch, version string, args ...string) error {
	cmd := exec.Command("go", append([]string{"build", "-trimpath", "-ldflags", "-s -w -X main.version=" + version}, args...)...)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+goos, "GOARCH="+goarch)
	cmd.Stderr = os.Stderr
	return cmd.Run()
}
