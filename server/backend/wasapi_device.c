#include <windows.h>

// initguid.h makes this file define the GUIDs of the headers below. No import library has them all.
#include <initguid.h>

#include "backend/wasapi_device.h"
#include "base/memory.h"
#include "base/wide_windows.h"

#include <functiondiscoverykeys_devpkey.h>
#include <stdlib.h>
#include <string.h>

static const char *describe_result(HRESULT result)
{
    switch (result) {
    case HRESULT_FROM_WIN32(ERROR_NOT_FOUND):
        return "Windows has no sound device";
    case AUDCLNT_E_DEVICE_IN_USE:
        return "another program is using the device in exclusive mode";
    case AUDCLNT_E_DEVICE_INVALIDATED:
        return "the device was unplugged or disabled";
    case AUDCLNT_E_SERVICE_NOT_RUNNING:
        return "the Windows Audio service is not running";
    case AUDCLNT_E_UNSUPPORTED_FORMAT:
        return "Windows does not support this rate or layout";
    default:
        return "WASAPI failed";
    }
}

bool wasapi_set_error(error_info *error, const char *action, HRESULT result)
{
    return set_error(error, ERROR_CODE_DEVICE, "cannot %s: %s (0x%08lX)", action,
                     describe_result(result), (unsigned long)result);
}

// Keeps COM's multithreaded apartment alive, so that no thread has to call CoInitializeEx().
static void start_com(void)
{
    CO_MTA_USAGE_COOKIE cookie;
    CoIncrementMTAUsage(&cookie);
}

static HRESULT create_enumerator(IMMDeviceEnumerator **enumerator)
{
    static uv_once_t once = UV_ONCE_INIT;
    uv_once(&once, start_com);
    return CoCreateInstance(&CLSID_MMDeviceEnumerator, nullptr, CLSCTX_ALL,
                            &IID_IMMDeviceEnumerator, (void **)enumerator);
}

static HRESULT get_default_endpoint(IMMDeviceEnumerator *enumerator, IMMDevice **endpoint)
{
    return IMMDeviceEnumerator_GetDefaultAudioEndpoint(enumerator, eRender, eConsole, endpoint);
}

static char *read_id(IMMDevice *endpoint)
{
    wchar_t *wide = nullptr;
    char *id = wide_to_utf8(SUCCEEDED(IMMDevice_GetId(endpoint, &wide)) ? wide : L"");
    CoTaskMemFree(wide);
    return id;
}

static char *read_name(IMMDevice *endpoint)
{
    IPropertyStore *properties;
    PROPVARIANT value = {0};
    if (SUCCEEDED(IMMDevice_OpenPropertyStore(endpoint, STGM_READ, &properties))) {
        IPropertyStore_GetValue(properties, &PKEY_Device_FriendlyName, &value);
        IPropertyStore_Release(properties);
    }
    char *name = value.vt == VT_LPWSTR ? wide_to_utf8(value.pwszVal) : read_id(endpoint);
    PropVariantClear(&value);
    return name;
}

static void read_mix_format(IMMDevice *endpoint, output_device *device)
{
    IAudioClient *client;
    if (FAILED(
            IMMDevice_Activate(endpoint, &IID_IAudioClient, CLSCTX_ALL, nullptr, (void **)&client)))
        return;
    WAVEFORMATEX *mix_format;
    if (SUCCEEDED(IAudioClient_GetMixFormat(client, &mix_format))) {
        device->rate = mix_format->nSamplesPerSec;
        device->channels = mix_format->nChannels;
        CoTaskMemFree(mix_format);
    }
    IAudioClient_Release(client);
}

static void visit_endpoints(IMMDeviceCollection *endpoints, const char *default_id,
                            output_device_visitor visit, void *user)
{
    IMMDevice *endpoint;
    for (UINT i = 0; SUCCEEDED(IMMDeviceCollection_Item(endpoints, i, &endpoint)); i++) {
        char *id = read_id(endpoint);
        char *name = read_name(endpoint);
        output_device device = {
            .id = id, .name = name, .is_default = default_id && strcmp(id, default_id) == 0};
        read_mix_format(endpoint, &device);
        visit(user, &device);
        free(name);
        free(id);
        IMMDevice_Release(endpoint);
    }
}

bool wasapi_list_devices(output_device_visitor visit, void *user, error_info *error)
{
    IMMDeviceEnumerator *enumerator;
    HRESULT result = create_enumerator(&enumerator);
    if (FAILED(result))
        return wasapi_set_error(error, "list the devices", result);

    char *default_id = nullptr;
    IMMDevice *endpoint;
    if (SUCCEEDED(get_default_endpoint(enumerator, &endpoint))) {
        default_id = read_id(endpoint);
        IMMDevice_Release(endpoint);
    }
    IMMDeviceCollection *endpoints;
    result = IMMDeviceEnumerator_EnumAudioEndpoints(enumerator, eRender, DEVICE_STATE_ACTIVE,
                                                    &endpoints);
    if (SUCCEEDED(result)) {
        visit_endpoints(endpoints, default_id, visit, user);
        IMMDeviceCollection_Release(endpoints);
    }
    free(default_id);
    IMMDeviceEnumerator_Release(enumerator);
    return SUCCEEDED(result) || wasapi_set_error(error, "list the devices", result);
}

static HRESULT WINAPI query_interface(IMMNotificationClient *notification_client,
                                      REFIID interface_id, void **object)
{
    bool is_ours = IsEqualIID(interface_id, &IID_IUnknown) ||
                   IsEqualIID(interface_id, &IID_IMMNotificationClient);
    *object = is_ours ? notification_client : nullptr;
    return is_ours ? S_OK : E_NOINTERFACE;
}

// The notification client is not reference-counted: it is a member of wasapi_device, and
// wasapi_device_close() unregisters it.
static ULONG WINAPI ignore_reference(IMMNotificationClient *notification_client)
{
    (void)notification_client;
    return 1;
}

static HRESULT WINAPI ignore_device(IMMNotificationClient *notification_client, LPCWSTR id)
{
    (void)notification_client;
    (void)id;
    return S_OK;
}

static HRESULT WINAPI ignore_state(IMMNotificationClient *notification_client, LPCWSTR id,
                                   DWORD state)
{
    (void)state;
    return ignore_device(notification_client, id);
}

static HRESULT WINAPI ignore_property(IMMNotificationClient *notification_client, LPCWSTR id,
                                      PROPERTYKEY key)
{
    (void)key;
    return ignore_device(notification_client, id);
}

static HRESULT WINAPI on_default_device_changed(IMMNotificationClient *notification_client,
                                                EDataFlow flow, ERole role, LPCWSTR id)
{
    (void)id;
    if (flow == eRender && role == eConsole)
        stream_host_report_lost(
            CONTAINER_OF(notification_client, wasapi_device, notification_client)->host);
    return S_OK;
}

static void register_notification_client(wasapi_device *device, stream_host *host)
{
    static IMMNotificationClientVtbl methods = {
        .QueryInterface = query_interface,
        .AddRef = ignore_reference,
        .Release = ignore_reference,
        .OnDeviceStateChanged = ignore_state,
        .OnDeviceAdded = ignore_device,
        .OnDeviceRemoved = ignore_device,
        .OnDefaultDeviceChanged = on_default_device_changed,
        .OnPropertyValueChanged = ignore_property,
    };
    device->notification_client.lpVtbl = &methods;
    device->host = host;
    if (FAILED(IMMDeviceEnumerator_RegisterEndpointNotificationCallback(
            device->enumerator, &device->notification_client)))
        device->host = nullptr;
}

bool wasapi_device_open(wasapi_device *device, const char *id, stream_host *host, error_info *error)
{
    *device = (wasapi_device){0};
    HRESULT result = create_enumerator(&device->enumerator);
    if (SUCCEEDED(result) && id) {
        wchar_t *wide = wide_from_utf8(id);
        result = IMMDeviceEnumerator_GetDevice(device->enumerator, wide, &device->endpoint);
        free(wide);
    } else if (SUCCEEDED(result)) {
        // Registering before the query means that no change of the default device is missed.
        register_notification_client(device, host);
        result = get_default_endpoint(device->enumerator, &device->endpoint);
    }
    if (FAILED(result))
        return wasapi_set_error(error, "open a sound device", result);
    device->name = read_name(device->endpoint);
    return true;
}

void wasapi_device_close(wasapi_device *device)
{
    if (device->host) {
        IMMDeviceEnumerator_UnregisterEndpointNotificationCallback(device->enumerator,
                                                                   &device->notification_client);
    }
    if (device->endpoint)
        IMMDevice_Release(device->endpoint);
    if (device->enumerator)
        IMMDeviceEnumerator_Release(device->enumerator);
    free(device->name);
}
