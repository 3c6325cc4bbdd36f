# A client for the Voltex daemon. The module has one connection, which the first command opens.
# This file must stay ASCII, and compatible with Windows PowerShell 5.1.

Set-StrictMode -Version 2
$ErrorActionPreference = 'Stop'

$UploadChunkBytes = 512KB
$MaxNotifications = 65536
$ConnectTimeoutMs = 2000
# Each wait is short, so that Ctrl+C interrupts a read promptly.
$PollIntervalMs = 50
$Utf8 = [Text.UTF8Encoding]::new($false)
$script:Connection = $null

function Open-NamedPipe([string] $Name, [string] $ImpersonationLevel) {
    if (-not $Name) { $Name = 'voltexaudio' }
    $Name = $Name -replace '^\\\\\.\\pipe\\'
    if ($Name -match '[\\/]') { throw "$Name is not a pipe on this machine" }
    # The service does not grant GENERIC_WRITE, but PowerShell 7.0 to 7.4 cannot request less.
    $version = $PSVersionTable.PSVersion
    $access = if ($version.Major -eq 5 -or [version]"$($version.Major).$($version.Minor)" -ge '7.5') {
        [IO.Pipes.PipeAccessRights]'ReadData, WriteData, ReadAttributes, Synchronize'
    } else {
        [IO.Pipes.PipeDirection]::InOut
    }
    $stream = [IO.Pipes.NamedPipeClientStream]::new('.', $Name, $access,
        [IO.Pipes.PipeOptions]::Asynchronous,
        [Security.Principal.TokenImpersonationLevel]$ImpersonationLevel,
        [IO.HandleInheritability]::None)
    $stream.Connect($ConnectTimeoutMs)
    $stream
}

function Open-UnixSocket([string] $Path) {
    $userId = id -u
    if (-not $Path) {
        $directory = if ($env:XDG_RUNTIME_DIR -like '/*') { $env:XDG_RUNTIME_DIR } else { "/tmp/voltex-$userId" }
        $Path = "$directory/voltexaudio.sock"
    }
    if (-not (Test-Path -LiteralPath $Path)) { throw "the daemon is not running at $Path" }
    $file = Get-Item -LiteralPath $Path -Force
    if ($file.UnixStat.UserId -notin [int]$userId, 0) { throw "$Path belongs to another user" }
    $socket = [Net.Sockets.Socket]::new('Unix', 'Stream', 'Unspecified')
    $socket.Connect([Net.Sockets.UnixDomainSocketEndPoint]::new($file.FullName))
    [Net.Sockets.NetworkStream]::new($socket, $true)
}

function Get-Connection {
    if (-not $script:Connection) { Connect-Voltex }
    $script:Connection
}

function Stop-AsDisconnected {
    Disconnect-Voltex
    throw [IO.IOException]::new('The daemon closed the connection.')
}

function Send-Message($Message) {
    $stream = (Get-Connection).Stream
    $bytes = $Utf8.GetBytes((ConvertTo-Json -InputObject $Message -Depth 32 -Compress) + "`n")
    try { $stream.Write($bytes, 0, $bytes.Length) } catch [IO.IOException] { Stop-AsDisconnected }
}

# Waits up to $TimeoutMs for a line, and stores its messages as replies or notifications. Returns
# whether a line arrived.
function Read-Message([int] $TimeoutMs = $PollIntervalMs) {
    $state = Get-Connection
    if (-not $state.PendingRead) { $state.PendingRead = $state.Reader.ReadLineAsync() }
    try { if (-not $state.PendingRead.Wait($TimeoutMs)) { return $false } } catch { Stop-AsDisconnected }
    $line = $state.PendingRead.Result
    $state.PendingRead = $null
    if ($null -eq $line) { Stop-AsDisconnected }
    $messages = ConvertFrom-Json $line
    foreach ($message in $messages) {
        if ($message.PSObject.Properties['method']) {
            if ($state.Notifications.Count -ge $MaxNotifications) { [void]$state.Notifications.Dequeue() }
            $state.Notifications.Enqueue(($message | Select-Object method, params))
        } else {
            $state.Replies["$($message.id)"] = $message
        }
    }
    $true
}

function New-Request([string] $Method, [Collections.IDictionary] $Params) {
    $state = Get-Connection
    $state.LastId++
    $fields = @{}
    if ($Params) {
        foreach ($key in $Params.Keys) {
            $value = $Params[$key]
            if ($value -is [byte[]]) { $value = [Convert]::ToBase64String($value) }
            # Copy the array: PowerShell 5.1 serialises an array from a pipeline as an object.
            if ($value -is [array]) { $value = [object[]]@($value | ForEach-Object { $_ }) }
            if ($null -ne $value) { $fields[$key.ToLowerInvariant()] = $value }
        }
    }
    @{ id = $state.LastId; method = $Method; params = $fields }
}

function Receive-Result($Request) {
    $replies = (Get-Connection).Replies
    # The id is null when the daemon could not parse the request.
    while (-not ($replies.ContainsKey("$($Request.id)") -or $replies.ContainsKey(''))) {
        [void](Read-Message)
    }
    $key = if ($replies.ContainsKey('')) { '' } else { "$($Request.id)" }
    $reply = $replies[$key]
    $replies.Remove($key)
    if ($reply.PSObject.Properties['error']) {
        $exception = [InvalidOperationException]::new($reply.error.message)
        $exception.Data['Code'] = $reply.error.code
        throw $exception
    }
    if ($reply.result -and @($reply.result.PSObject.Properties).Count) { $reply.result }
}

<#
.SYNOPSIS
Connects to the daemon, and creates or joins the scene that -Scene names.
.PARAMETER Impersonate
On Windows, allows the daemon to impersonate this user, to open a path that it cannot read otherwise.
#>
function Connect-Voltex {
    [CmdletBinding()]
    param([string] $Pipe = $env:VOLTEX_PIPE, [string] $Scene, [switch] $Impersonate)
    Disconnect-Voltex
    try {
        $isUnix = [Environment]::OSVersion.Platform -eq 'Unix'
        $impersonationLevel = if ($Impersonate) { 'Impersonation' } else { 'Identification' }
        $stream = if ($isUnix) { Open-UnixSocket $Pipe } else { Open-NamedPipe $Pipe $impersonationLevel }
    } catch {
        throw [IO.IOException]::new("Cannot connect to voltexaudiod: $($_.Exception.Message)")
    }
    $script:Connection = @{
        Stream = $stream; Reader = [IO.StreamReader]::new($stream, $Utf8); PendingRead = $null
        LastId = 0; Replies = @{}; Notifications = [Collections.Queue]::new()
    }
    if ($Scene) { Invoke-Voltex scene.open @{ scene = $Scene } }
}

<#
.SYNOPSIS
Closes the connection. The connection's own scene fades out.
#>
function Disconnect-Voltex {
    [CmdletBinding()]
    param()
    if ($script:Connection) { $script:Connection.Stream.Dispose() }
    $script:Connection = $null
}

<#
.SYNOPSIS
Calls any method of the protocol and returns its result.
.EXAMPLE
Invoke-Voltex voice.set @{ voice = 'car'; pitch = 1.2 }
#>
function Invoke-Voltex {
    [CmdletBinding()]
    param([Parameter(Mandatory)] [string] $Method, [Collections.IDictionary] $Params)
    $request = New-Request $Method $Params
    Send-Message $request
    Receive-Result $request
}

<#
.SYNOPSIS
Applies several commands in one mixer block. Each command is a hashtable with method and params.
#>
function Invoke-VoltexBatch {
    [CmdletBinding()]
    param([Parameter(Mandatory)] [Collections.IDictionary[]] $Commands)
    $requests = @(foreach ($command in $Commands) { New-Request $command['method'] $command['params'] })
    Send-Message $requests
    try {
        foreach ($request in $requests) { Receive-Result $request }
    } finally {
        if ($script:Connection) { $script:Connection.Replies.Clear() }
    }
}

<#
.SYNOPSIS
Uploads a sound file, and returns the result of clip.load when the clip is ready.
#>
function Import-VoltexClip {
    [CmdletBinding()]
    param([Parameter(Mandatory)] [string] $Clip, [Parameter(Mandatory)] [string] $Path,
        [hashtable] $Params = @{})
    $file = [IO.File]::OpenRead($PSCmdlet.GetUnresolvedProviderPathFromPSPath($Path))
    try {
        $remainingBytes = $file.Length
        $request = New-Request clip.load ($Params + @{ clip = $Clip; size = $remainingBytes })
        Send-Message $request
        $chunk = [byte[]]::new($UploadChunkBytes)
        # An early reply is an error.
        while ($remainingBytes -and -not (Get-Connection).Replies.ContainsKey("$($request.id)")) {
            $size = $file.Read($chunk, 0, [Math]::Min([long]$UploadChunkBytes, $remainingBytes))
            $data = [Convert]::ToBase64String($chunk, 0, $size)
            Send-Message @{ method = 'clip.append'; params = @{ clip = $Clip; data = $data } }
            $remainingBytes = if ($size) { $remainingBytes - $size } else { 0 }
            while (Read-Message 0) { }
        }
    } finally {
        $file.Dispose()
    }
    Receive-Result $request
}

<#
.SYNOPSIS
Starts a voice with any fields of voice.play, and returns its name.
#>
function Start-VoltexVoice {
    [CmdletBinding()]
    param([Parameter(Mandatory)] [string] $Clip, [hashtable] $Params = @{})
    $fields = $Params + @{ clip = $Clip }
    if (-not $fields['voice']) { $fields['voice'] = [Guid]::NewGuid().ToString('N').Substring(0, 12) }
    Invoke-Voltex voice.play $fields
    $fields['voice']
}

<#
.SYNOPSIS
Blocks until a voice has finished.
#>
function Wait-VoltexVoice {
    [CmdletBinding()]
    param([Parameter(Mandatory, ValueFromPipeline)] [string] $Voice)
    process {
        while ((Invoke-Voltex voice.get @{ voice = $Voice }).state -ne 'stopped') {
            [void](Read-Message)
        }
    }
}

<#
.SYNOPSIS
Returns the buffered notifications. If there are none, waits up to -Seconds for the first.
#>
function Receive-VoltexNotification {
    [CmdletBinding()]
    param([double] $Seconds = 0)
    $queue = (Get-Connection).Notifications
    $stopwatch = [Diagnostics.Stopwatch]::StartNew()
    while (-not $queue.Count -and $stopwatch.Elapsed.TotalSeconds -lt $Seconds) { [void](Read-Message) }
    while (Read-Message 0) { }
    while ($queue.Count) { $queue.Dequeue() }
}

$ExecutionContext.SessionState.Module.OnRemove = { Disconnect-Voltex }
