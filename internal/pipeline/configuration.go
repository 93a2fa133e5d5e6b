package pipeline

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/sensitive"
)

// This file shows a configuration's resources to the rules, whether it comes from a folder or from a text.

const (
	notePartlyChecked = "the configuration is too large, and only part of it was checked"
	maxSourceBytes    = 1 << 20 // of the blocks in one text
)

// addPasted shows the rules the blocks of HCL that the text held.
func (s *survey) addPasted(live *Live) {
	if len(s.sources) == 0 {
		return
	}
	pasted, broken := config.Pasted(s.sources)
	s.addConfiguration(live, pasted, sensitive.New(pasted, nil), "", func(*config.File) bool { return true })
	if s.sourceBytes > maxSourceBytes {
		live.Note(notePartlyChecked)
	}
	if len(broken) > 0 && !s.isRun() {
		live.Note(fmt.Sprintf("the block at line %d is cut off or is not valid HCL, so it was not checked; ask for the file itself", broken[0].Line))
	}
}

// addConfiguration shows the rules each resource that no plan has shown, and returns the
// folders that hold them. The root module lies in dir, which is empty for a text.
func (s *survey) addConfiguration(live *Live, c *config.Config, sources *sensitive.Sources, dir string, isWanted func(*config.File) bool) (folders map[string]bool) {
	defer live.survive()
	live.finisher.keepSecrets(sources.Values())
	changes, isComplete := c.Changes(sureInputs(c, sources), isWanted)
	if !isComplete {
		live.Note(notePartlyChecked)
	}
	if len(changes) == 0 {
		return nil
	}
	s.configured = true
	versions := c.ProviderVersions()
	for _, name := range slices.Sorted(maps.Keys(versions)) {
		if !s.hasVersion[name] {
			version := &event.Version{Origin: event.Origin{Channel: event.Console, Source: dir}, Program: name, Version: versions[name]}
			s.add(version)
			live.add(version)
		}
	}
	for _, change := range changes {
		if dir != "" {
			change.Source = filepath.Join(dir, change.Source)
			mark(&folders, config.CleanPath(filepath.Dir(change.Source)))
		}
		if mark(&s.isDeclared, blockOf(change.Address)); !s.isPlanned[blockOf(change.Address)] {
			live.add(change)
		}
	}
	return folders
}
