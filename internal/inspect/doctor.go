package inspect

import (
	"cmp"
	"fmt"
	"time"

	"github.com/tfgloss/tfgloss/internal/capture"
	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/sensitive"
)

// Doctor says which cluster would be asked for each provider. It opens no connection and runs no plugin.
func Doctor(environ []string, getenv func(string) string, configDir string) capture.Verdict {
	silenceClientGo()
	files := newKubeconfigs(getenv, configDir)
	var v capture.Verdict
	judge := func(who string, s settings) {
		e, err := files.choose(s, time.Now(), nil)
		if err == nil {
			err = e.checkUser()
		}
		var remark string
		switch {
		case err == nil:
			v.Works, remark = true, fmt.Sprintf("the context %q, at %s", e.name, e.server.host+e.server.prefix)
		case s.server == server{} && s.inDoubt && len(files.entries(s.files)) > 0:
			v.Works, remark = true, "only the run will show its server, and the kubeconfig must have a context for that"
		default:
			remark = err.Error()
		}
		v.Remarks = append(v.Remarks, who+": "+remark)
	}
	c := config.Open(cmp.Or(configDir, "."))
	inputs := sensitive.New(c, environ).Inputs()
	for _, name := range []string{"kubernetes", "helm", "kubectl"} {
		for _, block := range c.Providers(name, inputs) {
			judge(fmt.Sprintf("The provider at %s:%d", block.At.File.Path, block.At.Line), providerSettings(name, block, files))
		}
	}
	if len(v.Remarks) == 0 {
		if s := providerSettings("kubernetes", nil, files); len(s.files) > 0 {
			judge("The providers", s)
		}
		judge("The helm command", (&helmCommand{}).settings(files))
	}
	if v.Text = "Stalled workloads with --inspect: no cluster could be asked."; v.Works {
		v.Text = "Stalled workloads with --inspect: it would ask as the kubeconfig's user, whose access has not been tried."
	}
	return v
}
