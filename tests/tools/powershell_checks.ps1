# Tests the module's public functions. Plays the end of long.wav once, at half volume on the left.
$ErrorActionPreference = 'Stop'

function Assert-Like($Value, $Pattern) {
    if ("$Value" -notlike $Pattern) { throw "`"$Value`" is not like `"$Pattern`"" }
}

function Get-Exception([scriptblock] $Action) {
    try { & $Action } catch { return $_.Exception }
    throw 'the action did not throw'
}

Import-Module Voltex
Assert-Like (Get-Exception { Connect-Voltex absent-pipe }).Message '*not running*'
Connect-Voltex -Scene powershell
Assert-Like (Import-VoltexClip long long.wav).frames 489600

$exception = Get-Exception { Start-VoltexVoice long @{ pitch = 0 } }
Assert-Like "$($exception.Data['Code']) $($exception.Message)" '-32602 *0.01 to 16'
Assert-Like (Get-Exception { Import-VoltexClip text $PSCommandPath }).Data['Code'] '-32002'

$name = "$([char]0xE9)`"$([char]0x97F3)"
$results = Invoke-VoltexBatch @(
    @{ method = 'clip.load'
       params = @{ clip = $name; data = [byte[]]::new(20); format = 's16'; rate = 8000; channels = 1 } }
    @{ method = 'voice.play'; params = @{ clip = $name; Loop = $true; position = 1, 2.5, 3 } }
    @{ method = 'voice.list'; params = @{ after = 0.05 } })
Assert-Like "$($results[0].frames) $($results[1].voices[0].position)" '10 1 2.5 3'
Assert-Like $results[1].voices[0].clip $name
Assert-Like (Invoke-VoltexBatch @{ method = 'server.stats' }).rate 48000

Start-VoltexVoice long @{ voice = 'last'; start = 9.95; volume = 0.5; pan = -1 } | Wait-VoltexVoice
$null = Invoke-Voltex session.sync @{ after = 0.02 }
$finished = Receive-VoltexNotification | Where-Object method -EQ voice.finished
Assert-Like $finished.params.voice last
