package mask

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/internal/document"
)

// masked maps text to what is left of it.
var masked = map[string]string{
	"dial postgres://app:hunter2@db:5432/app failed":       "dial postgres://app:***@db:5432/app failed",
	`Get "redis://:p@ss/w0rd@cache": EOF`:                  `Get "redis://:***@cache": EOF`,
	"amqp://app:123456@mq":                                 "amqp://app:***@mq",
	"https://0123456789abcdef0123456789@git.example.com/a": "https://***@git.example.com/a",
	"cannot reach postgres://app:hunt…":                    "cannot reach postgres://app:***…",
	"app:hunter2@tcp(db:3306)/app":                         "app:***@tcp(db:3306)/app",
	"host=db password=swordfish sslmode=off":               "host=db password=*** sslmode=off",
	"Server=db;Pwd=swordfish;Port=1":                       "Server=db;Pwd=***;Port=1",
	"https://a.example.com/b?sv=1&sig=abc%3D&x=1":          "https://a.example.com/b?sv=1&sig=***&x=1",
	"PGPASSWORD='two words' psql":                          "PGPASSWORD='***' psql",
	`{"user":"a","api_key": "ab\"cd","n":1}`:               `{"user":"a","api_key": "***","n":1}`,
	`body="{\"clientSecret\":\"abc-def\"}"`:                `body="{\"clientSecret\":\"***\"}"`,
	"run --db-password swordfish --port 1":                 "run --db-password *** --port 1",
	"  adminPass: swordfish":                               "  adminPass: ***",
	"logging in with token: abc123def to db":               "logging in with token: *** to db",
	"config {User:app Password:hunter2}":                   "config {User:app Password:***}",
	"Authorization: Basic dXNlcjpwYXNz":                    "Authorization: Basic ***",
	"sent Bearer abc.def-0123456":                          "sent Bearer ***",
	"bad eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2ln here":   "bad *** here",
	"secret=hunter2":                                       "secret=***",

	`{"name":"DB_PASSWORD","value":"a b"},{"name":"N","value":"1"}`: `{"name":"DB_PASSWORD","value":"***"},{"name":"N","value":"1"}`,
	"EnvVar{Name:DB_PASSWORD,Value:swordfish,ValueFrom:nil,}":       "EnvVar{Name:DB_PASSWORD,Value:***,ValueFrom:nil,}",
	"- name: API_TOKEN\n  value: swordfish\n":                       "- name: API_TOKEN\n  value: ***\n",
	`spec.password: Invalid value: "abc": too short`:                `spec.password: Invalid value: "***": too short`,
	"<user>a</user><password>b</password>":                          "<user>a</user><password>***</password>",
	`{"X-Api-Key":["a","b"]}`:                                       `{"X-Api-Key":["***"]}`,
	"password: |\n  swordfish\nuser: a":                             "password: |\n  ***\nuser: a",
	"map[password:swordfish user:a] {A:b Token:c}":                  "map[password:*** user:a] {A:b Token:***}",
	`"password" : "a", DB_PASSWORD_2=b, token   = c`:                `"password" : "***", DB_PASSWORD_2=***, token   = ***`,
	"\x1b[36mpassword\x1b[0m=swordfish":                             "\x1b[36mpassword\x1b[0m=***",
	`https://me@example.com:hunter2@git/a x:\/\/app:b@db`:           `https://me@example.com:***@git/a x:\/\/app:***@db`,
	"curl -s -u admin:b https://h; mysql -h db -pb":                 "curl -s -u admin:*** https://h; mysql -h db -p***",
	"CREATE USER a WITH PASSWORD 'b c'":                             "CREATE USER a WITH PASSWORD '***'",
	"kind: Secret\ndata: &values\n# a\n  a: Yg==\ntype: Opaque":     "kind: Secret\ndata: &values ***\ntype: Opaque",
	`{"kind" : "Secret", "data" : {"a" : "b"}}`:                     `{"kind" : "Secret", "data" : {***}}`,

	`{"auths":{"quay.io":{"auth":"dXNlcjpwYXNz"}}}`:   `{"auths":{"quay.io":{"auth":"***"}}}`,
	`"{\"auth\": \"dXNlcjpwYXNz\"}"`:                  `"{\"auth\": \"***\"}"`,
	`{"auth":"none"}`:                                 `{"auth":"none"}`,
	"data:,%7B%22auths%22%3A%7B%22quay.io%22":         "data:,%7B%22auths%22***",
	"data:,-----BEGIN%20PRIVATE%20KEY-----%0AMHcC%0A": "data:,-----BEGIN%20PRIVATE%20KEY-----***",
	"data:;base64,eyJhdXRocyI6e319":                   "data:;base64,***",
	"LS0tLS1CRUdJTiBSU0EgUFJJVkFURSBLRVktLS0tLQ==":    "***",
	"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0t":            "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0t",

	"-----BEGIN EC PRIVATE KEY-----\nMHcC\n-----END EC PRIVATE KEY-----":   "-----BEGIN EC PRIVATE KEY-----***-----END EC PRIVATE KEY-----",
	`apply {"data":{"a":"b}c"},"kind":"Secret"}: denied`:                   `apply {"data":{***},"kind":"Secret"}: denied`,
	`"{\"kind\":\"Secret\",\"stringData\":{\"a\":\"b}\"},\"type\":\"x\"}"`: `"{\"kind\":\"Secret\",\"stringData\":{***},\"type\":\"x\"}"`,
	"map[data:map[a:Yg==] kind:Secret]":                                    "map[data:map[***] kind:Secret]",
	"- data:\n    a: |\n      b\n\n      c\n  kind: Secret\n":              "- data: ***\n  kind: Secret\n",
	`kind: Secret\ndata:\n  a: Yg==\ntype: Opaque`:                         `kind: Secret\ndata: ***\ntype: Opaque`,
}

func TestText(t *testing.T) {
	for text, want := range masked {
		if got := Text(text); got != want || Text(got) != got {
			t.Errorf("%q gives %q and then %q, want %q", text, got, Text(got), want)
		}
	}
}

func TestTextKeepsTheCause(t *testing.T) {
	for _, text := range []string{
		`secret "db-creds" not found`, "secret=shop/db-creds", `{"secret": "db-creds"}`, "couldn't find key password in Secret shop/db",
		"failed to get token: connection refused", "cannot refresh token: AccessDenied", "get token: oauth2: cannot fetch token: 401 Unauthorized",
		`failed to fetch token: Post "https://login.example.com/token": EOF`, "token: not found", "read token: /var/run/secrets/token",
		"Access denied for user 'app' (using password: YES)", `password authentication failed for user "app"`, "--password is required",
		"oci://registry:5000/app@sha256:0123", "https://[::1]:443/a@b", "ssh://git@example.com:22/a.git", "pull registry/token:v1.2.3-rc1",
		`get secret "db-password": not found`, "invalid bearer token", "secretName=tls", "passwordFile=/etc/a", "bypass=yes", "password=$(PASSWORD)", "automountServiceAccountToken: false",
		"arn:aws:secretsmanager:eu-west-1:1:secret:db-Ab12Cd", "kind: SecretStore\ndata:\n  a: b", "failed to load credentials: NoCredentialProviders",
		"ssh://git@example.com:22/a.git@v1", `{"name":"PORT","value":"80"}`, `spec.secret: Invalid value: "db-creds": not found`, "mysql --port=3306",
	} {
		if got := Text(text); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestEveryNameIsFoundInText(t *testing.T) {
	for _, name := range slices.Concat(credentialEndings, credentialWords) {
		if got := Text(name + "=Hunter2"); got != name+"="+Hidden {
			t.Errorf("got %q", got)
		}
	}
}

func TestLinesSeeAcrossLines(t *testing.T) {
	got := Lines([]string{"key:", "-----BEGIN PRIVATE KEY-----", "MIIE", "-----END PRIVATE KEY-----", "up"})
	if want := []string{"key:", "-----BEGIN PRIVATE KEY-----***-----END PRIVATE KEY-----", "up"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestWithoutSecrets(t *testing.T) {
	const secret = `{"kind":"Secret","data":{"a":"hunter2"},"stringData":{"b":"hunter2"}}`
	for text, want := range map[string]string{
		secret:                                `{"kind":"Secret"}`,
		`{"a":[[` + secret + `]]}`:            `{"a":[[{"kind":"Secret"}]]}`,
		`{"a":` + strconv.Quote(secret) + `}`: `{"a":` + strconv.Quote(`{"kind":"Secret","data":{***},"stringData":{***}}`) + `}`,
		`{"a":"kind: Secret\ndata:\n  a: hunter2\n"}`:                    `{"a":"kind: Secret\ndata: ***\n"}`,
		`{"a":{"items":[{"data":{"a":"b"},"n":1}],"kind":"SecretList"}}`: `{"a":{"items":[{"n":1}],"kind":"SecretList"}}`,
		`{"data":{"a":"b"},"ref":{"kind":"Secret","name":"a"}}`:          `{"data":{"a":"b"},"ref":{"kind":"Secret","name":"a"}}`,
	} {
		doc := document.Document{JSON: text}
		if got := WithoutSecrets(doc); !MayHoldSecret(doc.Root()) || got.JSON != want || WithoutSecrets(got).JSON != want {
			t.Errorf("%s gives %s, want %s", text, got.JSON, want)
		}
	}
}

func TestObject(t *testing.T) {
	for text, want := range map[string]string{
		`{"env":[{"name":"DB_PASSWORD","value":"a b"},{"name":"URL","value":"x://u:p@h"},{"name":"N","value":"1"}]}`: `{"env":[{"name":"DB_PASSWORD","value":"***"},{"name":"URL","value":"x://u:***@h"},{"name":"N","value":"1"}]}`,

		`{"args":["--token","a","--token=b","--port","1"]}`:                 `{"args":["--token","***","--token=***","--port","1"]}`,
		`{"adminPass":"a","tlsSecret":"web-tls","secretName":"A","n":2}`:    `{"adminPass":"***","tlsSecret":"web-tls","secretName":"A","n":2}`,
		`{"kind":"Secret","metadata":{"annotations":{"a":"b"},"name":"c"}}`: `{"kind":"Secret","metadata":{"annotations":{"a":"***"},"name":"c"}}`,
	} {
		if got := Object(document.Document{JSON: text}).JSON; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func FuzzMask(f *testing.F) {
	for text := range masked {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if got := Text(text + "\npostgres://app:hunter2@db"); strings.Contains(got, ":hunter2@db") && !strings.Contains(text, "hunter2") {
			t.Errorf("got %q", got)
		}
		doc := document.Document{JSON: string(append(document.AppendString([]byte(`{"a":`), text), '}'))}
		if got := Object(doc).JSON; !json.Valid([]byte(got)) {
			t.Errorf("got %s", got)
		}
	})
}
