package inspect

import (
	"cmp"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/apicall"
	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/incident"
)

// A target is what a wait is for: a Helm release, or else one object.
type target struct {
	release string
	// resource has no plural when the cluster must be asked for it.
	resource resource
	// namespace is empty for a global object, and for a release if it is not known.
	namespace, name string
}

func (t target) isNamed() bool { return t.release != "" || t.name != "" }

// targetOf returns false for an object that is not to be read, and a target without a name
// for one that is not known. The resource is nil if the configuration does not show it.
func targetOf(a incident.Awaited, resource *config.Resource, getenv func(string) string) (target, bool) {
	d := declared{identity: a.Resource.Identity}
	if resource != nil {
		d.body = resource.Body
	}
	if a.Resource.Type == "helm_release" {
		name, _ := d.text("name")
		namespace, isKnown := d.text("namespace")
		if isKnown {
			namespace = cmp.Or(namespace, getenv("HELM_NAMESPACE"), "default")
		}
		return target{release: cmp.Or(name, d.identity["id"]), namespace: namespace}, true
	}
	for _, path := range []string{a.Path, d.identity["id"]} { // a kubectl_manifest's id is its path
		if t := targetAt(path); t.isNamed() {
			return t, isReadable(t.resource.path(t.namespace, t.name))
		}
	}
	switch a.Resource.Type {
	case "kubernetes_manifest":
		apiVersion, _ := d.text("manifest.apiVersion")
		kind, _ := d.text("manifest.kind")
		return d.object(apiVersion, kind, "manifest.metadata.")
	case "kubectl_manifest":
		return d.kubectlObject()
	}
	noun := strings.ReplaceAll(strings.TrimPrefix(address.WithoutVersion(a.Resource.Type), "kubernetes_"), "_", "")
	r, ok := findResource(isKind(noun))
	if !ok {
		return target{}, false
	}
	return d.object("", r.kind, "metadata.")
}

func isKind(kind string) func(resource) bool {
	return func(r resource) bool { return strings.EqualFold(r.kind, kind) }
}

func targetAt(path string) target {
	at := apicall.ObjectAt(path)
	r, _ := findResource(func(r resource) bool { return r.group == at.Group && r.plural == at.Plural })
	r.group, r.version, r.plural = at.Group, at.Version, at.Plural
	return target{resource: r, namespace: at.Namespace, name: at.Name}
}

// declared is what the plan and the configuration say of a resource.
type declared struct {
	identity map[string]string
	body     *config.Value // may be nil
}

// text returns false if the attribute may have a value that is not known.
func (d declared) text(attribute string) (string, bool) {
	if value := d.identity[attribute]; value != "" || d.body == nil {
		return value, value != ""
	}
	return knownText(member(d.body, strings.Split(attribute, ".")...))
}

// object takes the name and the namespace from the attributes that have a prefix.
func (d declared) object(apiVersion, kind, prefix string) (target, bool) {
	name, _ := d.text(prefix + "name")
	namespace, isKnown := d.text(prefix + "namespace")
	if inID, id, found := strings.Cut(d.identity["id"], "/"); found {
		namespace, name, isKnown = inID, id, true
	}
	r, ok := resourceOf(apiVersion, kind)
	switch {
	case !ok:
		return target{}, false
	case r.isGlobal:
		return target{resource: r, name: cmp.Or(name, d.identity["id"])}, true
	case r.version == "" || !isKnown:
		return target{}, true
	}
	return target{resource: r, namespace: cmp.Or(namespace, "default"), name: name}, true
}

// resourceOf returns false for a kind that is not to be read, and no version for one that is not known.
func resourceOf(apiVersion, kind string) (resource, bool) {
	group, version, hasGroup := strings.Cut(apiVersion, "/")
	r, isKnown := findResource(isKind(kind))
	switch {
	case kind == "Secret" || kind == "ConfigMap":
		return resource{}, false
	case isKnown && (!hasGroup || group == r.group):
		return r, true
	case kind == "" || apiVersion == "":
		return resource{}, true
	}
	return resource{group: group, version: version, kind: kind}, hasGroup
}

func (d declared) kubectlObject() (target, bool) {
	var manifest struct {
		APIVersion string `yaml:"apiVersion"`
		Kind       string
		Metadata   struct{ Name, Namespace string }
	}
	if body := member(d.body, "yaml_body"); body == nil || body.InDoubt() || yaml.Unmarshal([]byte(body.Text), &manifest) != nil {
		return target{}, true
	}
	override, _ := d.text("override_namespace")
	shown := declared{identity: map[string]string{
		"name":      cmp.Or(d.identity["name"], manifest.Metadata.Name),
		"namespace": cmp.Or(override, d.identity["namespace"], manifest.Metadata.Namespace, "default"),
	}}
	if strings.Contains(manifest.APIVersion+manifest.Kind+shown.identity["name"]+shown.identity["namespace"], config.Gap) {
		return target{}, true
	}
	return shown.object(manifest.APIVersion, manifest.Kind, "")
}
