// Constants shared by the running service and the commands that manage it.
#ifndef VOLTEX_APP_SERVICE_WINDOWS_H
#define VOLTEX_APP_SERVICE_WINDOWS_H

// The name is also the source of the service's entries in the Application event log.
#define SERVICE_NAME L"voltexaudio"

// The time that the service has to start or to stop.
constexpr unsigned SERVICE_TRANSITION_TIMEOUT_MS = 30'000;

#endif
