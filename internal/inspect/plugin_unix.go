//go:build unix

package inspect

import (
	"os/exec"
	"syscall"
)

// detach leaves a command no terminal to prompt at, and has its children stopped with it.
func detach(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
