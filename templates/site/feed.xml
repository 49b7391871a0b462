<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<id>urn:turnpost:{{first_commit}}</id>
<title>{{match}}, a match of {{game}}</title>
<updated>{{latest.time}}</updated>
<author><name>{{club}}</name></author>
<link href="{{base}}index.html"/>
<link rel="self" href="{{base}}feed.xml"/>
{{#newest}}
<entry>
<id>urn:turnpost:{{first_commit}}:{{turn}}</id>
<title>Turn {{turn}}: {{headline}}</title>
<updated>{{time}}</updated>
<link href="{{base}}{{href}}"/>
<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">{{#main_events}}<p>{{.}}</p>{{/main_events}}</div></content>
</entry>
{{/newest}}
</feed>
