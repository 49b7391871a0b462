/* libcurl, loaded when it is first used. It brings half of all the libraries with it. */
#pragma once

#include <curl/curl.h>

#include "base/lazy.h"

/* Its own macros check the type of each option's value, so the sanitized build keeps them. */
#ifdef __SANITIZE_ADDRESS__
#undef CURL_FILE
#endif

#ifdef CURL_FILE
#undef curl_easy_getinfo
#undef curl_easy_setopt
#define curl_easy_cleanup LAZY(CURL_FILE, curl_easy_cleanup)
#define curl_easy_duphandle LAZY(CURL_FILE, curl_easy_duphandle)
#define curl_easy_getinfo LAZY(CURL_FILE, curl_easy_getinfo)
#define curl_easy_init LAZY(CURL_FILE, curl_easy_init)
#define curl_easy_perform LAZY(CURL_FILE, curl_easy_perform)
#define curl_easy_recv LAZY(CURL_FILE, curl_easy_recv)
#define curl_easy_send LAZY(CURL_FILE, curl_easy_send)
#define curl_easy_setopt LAZY(CURL_FILE, curl_easy_setopt)
#define curl_easy_strerror LAZY(CURL_FILE, curl_easy_strerror)
#define curl_free LAZY(CURL_FILE, curl_free)
#define curl_getdate LAZY(CURL_FILE, curl_getdate)
#define curl_global_cleanup LAZY(CURL_FILE, curl_global_cleanup)
#define curl_global_init LAZY(CURL_FILE, curl_global_init)
#define curl_url LAZY(CURL_FILE, curl_url)
#define curl_url_cleanup LAZY(CURL_FILE, curl_url_cleanup)
#define curl_url_get LAZY(CURL_FILE, curl_url_get)
#define curl_url_set LAZY(CURL_FILE, curl_url_set)
#endif
