package redact

import "testing"

func TestIsSecretField(t *testing.T) {
	for name, want := range map[string]bool{
		"rootPassword": true, "client_secret": true, "stringData": true, "data": true, "env": true, "environmentVariables": true,
		"licenceKey": true, "startup-script": true, "kubectl.kubernetes.io/last-applied-configuration": true,
		"timeZone": false, "labels": false, "value": false, "kms_key": false, "secretId": false, "topologyKey": false,
	} {
		if got := IsSecretField(name); got != want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestIsSecretCall(t *testing.T) {
	for call, want := range map[[2]string]bool{
		{"kube.example", "/api/v1/namespaces/shop/secrets/db"}:                        true,
		{"kube.example", "/apis/authentication.k8s.io/v1/tokenreviews"}:               true,
		{"sqladmin.googleapis.com", "/sql/v1beta4/projects/p/instances/db/users"}:     true,
		{"storage.googleapis.com", "/bucket/object"}:                                  true,
		{"runtimeconfig.googleapis.com", "/v1beta1/projects/p/configs/c/variables/v"}: true,
		{"storage.googleapis.com", "/storage/v1/b/bucket"}:                            false,
		{"pubsub.googleapis.com", "/v1/projects/p/topics/events"}:                     false,
	} {
		if got := IsSecretCall(call[0], call[1]); got != want {
			t.Errorf("%s: got %v", call, got)
		}
	}
}
