package testbed

import (
	"cmp"
	"fmt"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// This file holds the ways in which Google's APIs differ, for the [Store].

var (
	// withShortNames are the APIs in which an object's name is only its id.
	withShortNames = []string{"compute", "container", "sqladmin", "storage", "dns", "bigquery"}
	// withOwnOperations have operations from before google.longrunning.
	withOwnOperations = []string{"compute", "container", "sqladmin"}
	// withoutOperations answer a write with the object.
	withoutOperations = []string{
		"bigquery", "cloudkms", "cloudscheduler", "cloudtasks", "dns", "iam", "logging", "monitoring", "pubsub", "secretmanager", "storage",
	}
	// wrappers are the fields in which a request may hold its object.
	wrappers = []string{"cluster", "nodePool", "role", "serviceAccount", "subscription", "topic"}

	hostAndVersion = regexp.MustCompile(`^[^/]+/(?:\w+/)?v\d\w*/`)
	snakeJoint     = regexp.MustCompile(`_[a-z]`)
)

func apiOf(name string) string {
	api, _, _ := strings.Cut(name, ".")
	return api
}

func relativeName(name string) string { return hostAndVersion.ReplaceAllString(name, "") }

func isCluster(name string) bool { return apiOf(name) == "container" && endsLike(name, "clusters/*") }

func unwrapped(body gjson.Result) gjson.Result {
	for _, wrapper := range wrappers {
		if inner := body.Get(wrapper); inner.IsObject() && !body.Get("name").Exists() {
			return inner
		}
	}
	return body
}

// newID returns the last part of the name of the object that a POST creates.
func newID(r *http.Request, body gjson.Result) string {
	for key, values := range r.URL.Query() {
		if key = camelCase(key); strings.HasSuffix(key, "Id") && key != "requestId" {
			return values[0]
		}
	}
	if account := body.Get("accountId").Str; account != "" {
		return account + "@" + path.Base(path.Dir(r.URL.Path)) + ".iam.gserviceaccount.com"
	}
	return path.Base(cmp.Or(body.Get("roleId").Str, body.Get("tableReference.tableId").Str, body.Get("datasetReference.datasetId").Str,
		unwrapped(body).Get("name").Str))
}

func camelCase(text string) string {
	return snakeJoint.ReplaceAllStringFunc(text, func(joint string) string { return strings.ToUpper(joint[1:]) })
}

// complete adds what the server writes in every object, and what a provider cannot do without.
func complete(o *Object) {
	api := apiOf(o.Name)
	if slices.Contains(withShortNames, api) {
		o.SetString("name", path.Base(o.Name))
		o.SetString("selfLink", "https://"+strings.Replace(o.Name, "compute.googleapis.com", "www.googleapis.com", 1))
	} else {
		o.SetString("name", relativeName(o.Name))
	}
	switch {
	case isCluster(o.Name):
		o.SetString("location", path.Base(path.Dir(path.Dir(o.Name))))
		o.Fill("status", `"RUNNING"`)
		o.Fill("masterAuth", "{}")
		o.Fill("legacyAbac", "{}")
		o.SetString("networkConfig.network", cmp.Or(o.Get("network").Str, "default"))
	case api == "container":
		o.Fill("status", `"RUNNING"`)
		o.Fill("management", "{}")
	case api == "iam" && endsLike(o.Name, "serviceAccounts/*"):
		o.SetString("email", path.Base(o.Name))
	}
}

// update changes an object as a PATCH, a PUT or a custom method asks.
func update(o *Object, r *http.Request, body gjson.Result) {
	sent := unwrapped(body)
	mask := cmp.Or(r.URL.Query().Get("updateMask"), r.URL.Query().Get("update_mask"), body.Get("updateMask").Str)
	switch {
	case mask != "":
		for field := range strings.SplitSeq(camelCase(mask), ",") {
			if value := sent.Get(field); value.Type == gjson.Null {
				o.Drop(field)
			} else {
				o.Set(field, value.Raw)
			}
		}
	case r.Method == http.MethodPut && isCluster(o.Name):
		for key, value := range body.Get("update").Map() {
			if field, ok := strings.CutPrefix(key, "desired"); ok {
				o.Set(strings.ToLower(field[:1])+field[1:], value.Raw)
			}
		}
	case r.Method == http.MethodPut && apiOf(o.Name) == "container":
		o.Set("config", merged(o.Get("config").Raw, sent))
		o.Drop("config.name")
	case r.Method == http.MethodPut:
		o.JSON = sent.Raw
	case strings.HasSuffix(r.URL.Path, "/setLabels"):
		o.Set("labels", cmp.Or(sent.Get("labels").Raw, "{}"))
	default:
		o.JSON = merged(o.JSON, sent)
	}
}

// finished answers a write that succeeded.
func finished(o *Object) http.HandlerFunc {
	switch api := apiOf(o.Name); {
	case slices.Contains(withoutOperations, api):
		return JSON(http.StatusOK, o.JSON)
	case slices.Contains(withOwnOperations, api):
		return JSON(http.StatusOK, fmt.Sprintf(`{"name": "operation-1", "status": "DONE", "targetLink": %q}`, o.Get("selfLink").Str))
	}
	parent := path.Dir(path.Dir(relativeName(o.Name)))
	return JSON(http.StatusOK, fmt.Sprintf(`{"name": %q, "done": true, "response": %s}`, path.Join(parent, "operations/operation-1"), o.JSON))
}

func alreadyExists(name string) http.HandlerFunc {
	switch apiOf(name) {
	case "compute":
		return JSON(http.StatusConflict, fmt.Sprintf(`{"error": {"code": 409, "message": %[1]q,
			"errors": [{"message": %[1]q, "domain": "global", "reason": "alreadyExists"}]}}`, "The resource '"+relativeName(name)+"' already exists"))
	case "pubsub":
		return GoogleError(http.StatusConflict, "ALREADY_EXISTS", "Resource already exists in the project (resource="+path.Base(name)+").")
	}
	return GoogleError(http.StatusConflict, "ALREADY_EXISTS", "Requested entity already exists")
}
