package inspect

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	authv1 "k8s.io/client-go/pkg/apis/clientauthentication/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd/api"
)

const (
	pluginTimeout   = 20 * time.Second
	maxPluginOutput = 1 << 20
	// minCredentialUse keeps a plugin whose credentials have always expired from running for each request.
	minCredentialUse = 30 * time.Second
)

// usePlugin replaces a configuration's credential plugin with what it prints, and says when that expires.
// client-go would give the plugin the user's stderr and terminal, and could not stop it.
func usePlugin(ctx context.Context, config *rest.Config) (expires time.Time, err error) {
	plugin := config.ExecProvider
	defer func() { config.ExecProvider = nil }()
	if config.BearerToken != "" || config.Username != "" || config.CertFile != "" || len(config.CertData) > 0 {
		return time.Time{}, nil // as in client-go, these come first
	}
	request := authv1.ExecCredential{TypeMeta: metav1.TypeMeta{APIVersion: plugin.APIVersion, Kind: "ExecCredential"}} // v1beta1 has the same fields
	if plugin.ProvideClusterInfo {
		request.Spec.Cluster = &authv1.Cluster{}
		cluster, err := rest.ConfigToExecCluster(config)
		if err != nil || authv1.Convert_clientauthentication_Cluster_To_v1_Cluster(cluster, request.Spec.Cluster, nil) != nil {
			return time.Time{}, errors.New("cannot be told of the cluster")
		}
	}
	credential, err := runPlugin(ctx, plugin, request)
	if err != nil {
		return time.Time{}, err
	}
	config.BearerToken, config.CertData, config.KeyData = credential.Token, []byte(credential.ClientCertificateData), []byte(credential.ClientKeyData)
	if credential.ExpirationTimestamp == nil {
		return time.Time{}, nil
	}
	return time.Now().Add(max(time.Until(credential.ExpirationTimestamp.Time), minCredentialUse)), nil
}

func runPlugin(ctx context.Context, plugin *api.ExecConfig, request authv1.ExecCredential) (*authv1.ExecCredentialStatus, error) {
	info, err := json.Marshal(request)
	if err != nil {
		return nil, errors.New("cannot be told of the cluster")
	}
	ctx, cancel := context.WithTimeout(ctx, pluginTimeout)
	defer cancel()
	cmd := exec.CommandContext(ctx, plugin.Command, plugin.Args...)
	cmd.Env = os.Environ()
	for _, variable := range plugin.Env {
		cmd.Env = append(cmd.Env, variable.Name+"="+variable.Value)
	}
	cmd.Env = append(cmd.Env, "KUBERNETES_EXEC_INFO="+string(info))
	output := &cappedBuffer{}
	cmd.Stdout, cmd.WaitDelay = output, stopTimeout/2 // a child of its own may keep the pipe open
	detach(cmd)
	switch err := cmd.Run(); {
	case ctx.Err() != nil:
		return nil, fmt.Errorf("gave no answer in %v", pluginTimeout)
	case cmd.ProcessState == nil:
		return nil, errors.New("could not be started")
	case err != nil && !errors.Is(err, exec.ErrWaitDelay):
		return nil, errors.New("failed")
	}
	var answer authv1.ExecCredential
	if json.Unmarshal(output.data, &answer) != nil || answer.Status == nil || answer.Status.Token+answer.Status.ClientKeyData == "" {
		return nil, errors.New("printed no credential")
	}
	return answer.Status, nil
}

type cappedBuffer struct{ data []byte }

func (b *cappedBuffer) Write(p []byte) (int, error) {
	if len(b.data)+len(p) > maxPluginOutput {
		return 0, io.ErrShortWrite
	}
	b.data = append(b.data, p...)
	return len(p), nil
}
