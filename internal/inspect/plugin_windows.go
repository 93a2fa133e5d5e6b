package inspect

import (
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

// detach leaves a command no console to prompt at.
func detach(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
}
