package pipeline

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAReleaseIsBlamedOnlyForWhatItSets(t *testing.T) {
	o := builtin(t)
	o.ConfigDir = t.TempDir()
	const release = "resource \"helm_release\" \"web\" {\n  set = [{ name = \"image\", value = \"shop/web:9\" }]\n}\n"
	if err := os.WriteFile(filepath.Join(o.ConfigDir, "main.tf"), []byte(release), 0o600); err != nil {
		t.Fatal(err)
	}
	for image, suspects := range map[string]int{"shop/web:9": 1, "shop/cache:3": 0} {
		found := replayWith(t, o, `LAST SEEN  TYPE     REASON  OBJECT     MESSAGE
9s         Warning  Failed  pod/web-0  Failed to pull image "`+image+`": not found

Error: context deadline exceeded

  with helm_release.web,
`).Report.Findings
		if len(found) != 1 || len(found[0].Suspects) != suspects || found[0].Resource.Line != 1+suspects {
			t.Errorf("%s: %+v", image, found)
		}
	}
}
