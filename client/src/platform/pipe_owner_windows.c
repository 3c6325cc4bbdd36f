#include "platform/pipe_owner_windows.h"

#include <aclapi.h>
#include <string.h>

static bool is_service_account(PSID sid)
{
    SID_IDENTIFIER_AUTHORITY nt = {SECURITY_NT_AUTHORITY};
    return memcmp(GetSidIdentifierAuthority(sid), &nt, sizeof nt) == 0 &&
           *GetSidSubAuthorityCount(sid) == SECURITY_SERVICE_ID_RID_COUNT &&
           *GetSidSubAuthority(sid, 0) == SECURITY_SERVICE_ID_BASE_RID;
}

bool voltex__pipe_owner_is_trusted(PSID owner, PSID user)
{
    return EqualSid(owner, user) || IsWellKnownSid(owner, WinLocalSystemSid) ||
           IsWellKnownSid(owner, WinBuiltinAdministratorsSid) ||
           IsWellKnownSid(owner, WinLocalServiceSid) || is_service_account(owner);
}

typedef union token_sid {
    TOKEN_USER user_data;
    TOKEN_OWNER owner;
    BYTE storage[sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE];
} token_sid;

static bool read_token(TOKEN_INFORMATION_CLASS information_class, token_sid *out)
{
    HANDLE token = NULL;
    if (!OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token))
        return false;
    DWORD size = 0;
    bool ok = GetTokenInformation(token, information_class, out, sizeof *out, &size);
    CloseHandle(token);
    return ok;
}

// An object that this user creates belongs to the token's default owner, which may not be the user.
static bool is_trusted_by_this_process(PSID owner)
{
    token_sid token_info;
    return (read_token(TokenUser, &token_info) &&
            voltex__pipe_owner_is_trusted(owner, token_info.user_data.User.Sid)) ||
           (read_token(TokenOwner, &token_info) && EqualSid(owner, token_info.owner.Owner));
}

bool voltex__pipe_owner_verify(HANDLE pipe)
{
    PSID owner = NULL;
    PSECURITY_DESCRIPTOR descriptor = NULL;
    if (GetSecurityInfo(pipe, SE_KERNEL_OBJECT, OWNER_SECURITY_INFORMATION, &owner, NULL, NULL,
                        NULL, &descriptor) != ERROR_SUCCESS)
        return false;
    bool is_trusted = owner && is_trusted_by_this_process(owner);
    LocalFree(descriptor);
    return is_trusted;
}
