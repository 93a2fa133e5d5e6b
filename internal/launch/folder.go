package launch

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

const (
	folderPrefix = "tfgloss-run-"
	lockName     = "lock"
	// claimedName appears once the lock is held, so that removeAbandoned cannot take a
	// folder that is a moment old for an abandoned one.
	claimedName = "claimed"
	logName     = "terraform.log"
)

// A Folder holds the files of one run, which no other user may read.
type Folder struct {
	Path string
	lock *flock.Flock
}

// NewFolder makes a folder in the system's temporary directory. It first
// removes those that killed runs left there.
func NewFolder() (*Folder, error) {
	// Absolute, because Terraform's -chdir and wrappers change directory.
	parent, err := filepath.Abs(os.TempDir())
	if err != nil {
		return nil, err
	}
	removeAbandoned(parent)
	path, err := os.MkdirTemp(parent, folderPrefix)
	if err != nil {
		return nil, fmt.Errorf("cannot make a private folder: %w; set TMPDIR to a folder that you can write to", err)
	}
	f := &Folder{Path: path, lock: flock.New(filepath.Join(path, lockName))}
	if err = f.lock.Lock(); err == nil {
		err = os.WriteFile(filepath.Join(path, claimedName), nil, 0o600)
	}
	if err != nil {
		_ = f.Remove()
		return nil, fmt.Errorf("cannot lock the private folder: %w; set TMPDIR to a folder on a local disk", err)
	}
	return f, nil
}

// Remove deletes the folder and all that it holds.
func (f *Folder) Remove() error {
	_ = f.lock.Close() // first, since Windows cannot delete an open file
	return os.RemoveAll(f.Path)
}

// mark is the variable by which we know the run's processes, even once they
// have lost their parent.
func (f *Folder) mark() string { return "TFGLOSS_RUN_FOLDER=" + f.Path }

// RemoveWhenUnused waits until no process of a killed run is left, and then removes
// its folder.
func RemoveWhenUnused(path string) {
	for f := (&Folder{Path: path}); f.inUse(); {
		time.Sleep(500 * time.Millisecond)
	}
	removeAbandoned(filepath.Dir(path))
}

// removeAbandoned removes the folders whose tfgloss is dead and whose command has ended.
func removeAbandoned(parent string) {
	entries, _ := os.ReadDir(parent) // MkdirTemp reports a bad parent
	for _, entry := range entries {
		if !entry.IsDir() || !strings.HasPrefix(entry.Name(), folderPrefix) {
			continue
		}
		path := filepath.Join(parent, entry.Name())
		if info, err := entry.Info(); err != nil || !isOurs(info) {
			continue
		}
		if _, err := os.Stat(filepath.Join(path, claimedName)); err != nil {
			continue
		}
		f := &Folder{Path: path, lock: flock.New(filepath.Join(path, lockName), flock.SetFlag(os.O_RDWR))}
		if free, _ := f.lock.TryLock(); free && !f.inUse() {
			_ = f.Remove() // the next start tries again
		}
		_ = f.lock.Close()
	}
}
