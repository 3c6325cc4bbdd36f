@{
    RootModule           = 'Voltex.psm1'
    ModuleVersion        = '0.2.0'
    GUID                 = 'b60be3a8-41b8-4f09-a4c3-f96779b6bac6'
    Description          = 'A client for the Voltex game audio daemon'
    PowerShellVersion    = '5.1'
    CompatiblePSEditions = 'Desktop', 'Core'
    FunctionsToExport    = 'Connect-Voltex', 'Disconnect-Voltex', 'Invoke-Voltex', 'Invoke-VoltexBatch',
                           'Import-VoltexClip', 'Start-VoltexVoice', 'Wait-VoltexVoice',
                           'Receive-VoltexNotification'
    CmdletsToExport      = @()
    AliasesToExport      = @()
}
