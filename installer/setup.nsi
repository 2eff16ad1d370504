; The Windows setup program, made from dist\collaudo. build.py passes VERSION.

Unicode true
ManifestDPIAware true
Name "Collaudo"
OutFile "..\dist\collaudo-${VERSION}-windows-setup.exe"

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Collaudo"
!define MULTIUSER_EXECUTIONLEVEL Highest
!define MULTIUSER_MUI
!define MULTIUSER_USE_PROGRAMFILES64
!define MULTIUSER_INSTALLMODE_COMMANDLINE
!define MULTIUSER_INSTALLMODE_INSTDIR "Collaudo"
!define MULTIUSER_INSTALLMODE_DEFAULT_REGISTRY_KEY "${KEY}"
!define MULTIUSER_INSTALLMODE_DEFAULT_REGISTRY_VALUENAME "InstallLocation"
!define MULTIUSER_INSTALLMODE_INSTDIR_REGISTRY_KEY "${KEY}"
!define MULTIUSER_INSTALLMODE_INSTDIR_REGISTRY_VALUENAME "InstallLocation"
!define MUI_ICON "..\build\collaudo.ico"
!define MUI_UNICON "..\build\collaudo.ico"
!include MultiUser.nsh
!include MUI2.nsh

!insertmacro MULTIUSER_PAGE_INSTALLMODE
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Italian
!insertmacro MUI_LANGUAGE Danish

LangString StillRunning ${LANG_ENGLISH} "Collaudo is running from $INSTDIR. Close it, for every user of this PC, and try again."
LangString StillRunning ${LANG_ITALIAN} "Collaudo è in esecuzione da $INSTDIR. Chiudilo, per ogni utente di questo PC, e riprova."
LangString StillRunning ${LANG_DANISH} "Collaudo kører fra $INSTDIR. Luk det for alle brugere af denne pc, og prøv igen."

!define GENERIC_WRITE 0x40000000
!define SHARE_WITH_ALL 7
!define OPEN_EXISTING 3
!define SHARING_VIOLATION 32

; Windows lets nobody write to a program that is running. Removing half of its files would crash it.
!macro WaitUntilClosed program
    ${Do}
        System::Call 'kernel32::CreateFile(t "$INSTDIR\${program}", i ${GENERIC_WRITE}, i ${SHARE_WITH_ALL}, \
            p 0, i ${OPEN_EXISTING}, i 0, p 0) p .r0 ?e'
        Pop $1
        ${If} $0 P<> -1
            System::Call 'kernel32::CloseHandle(p r0)'
            ${Break}
        ${ElseIf} $1 <> ${SHARING_VIOLATION}
            ${Break}
        ${ElseIf} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(StillRunning) /SD IDCANCEL IDCANCEL`
            Abort $(StillRunning)
        ${EndIf}
    ${Loop}
!macroend

; Only what was installed goes: never students' data, collaudo.toml, or anything else in the folder.
!macro RemoveProgram
    !insertmacro WaitUntilClosed collaudo.exe
    !insertmacro WaitUntilClosed collaudo-window.exe
    ${If} ${FileExists} "$INSTDIR\_internal\collaudo\*.*"
        RMDir /r "$INSTDIR\_internal"
        RMDir /r "$INSTDIR\licences"
        Delete "$INSTDIR\collaudo.exe"
        Delete "$INSTDIR\collaudo-window.exe"
        Delete "$INSTDIR\collaudo-seed-*.exe"
    ${EndIf}
!macroend

Function .onInit
    SetRegView 64
    ; MultiUser would overwrite a folder that was given with /D=.
    StrCpy $R9 $INSTDIR
    !insertmacro MULTIUSER_INIT
    ${If} $R9 != ""
        StrCpy $INSTDIR $R9
    ${EndIf}
FunctionEnd

Function un.onInit
    SetRegView 64
    ; MultiUser would turn to the folder of the latest installation, which may be another.
    StrCpy $R9 $INSTDIR
    !insertmacro MULTIUSER_UNINIT
    StrCpy $INSTDIR $R9
FunctionEnd

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "..\dist\collaudo\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Collaudo.lnk" "$INSTDIR\collaudo-window.exe"
    WriteRegStr SHCTX "${KEY}" "DisplayName" "Collaudo"
    WriteRegStr SHCTX "${KEY}" "DisplayVersion" "${VERSION}"
    WriteRegStr SHCTX "${KEY}" "DisplayIcon" "$INSTDIR\collaudo-window.exe"
    WriteRegStr SHCTX "${KEY}" "InstallLocation" "$INSTDIR"
    WriteRegStr SHCTX "${KEY}" "UninstallString" '"$INSTDIR\uninstall.exe" /$MultiUser.InstallMode'
    WriteRegStr SHCTX "${KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /$MultiUser.InstallMode /S'
    WriteRegDWORD SHCTX "${KEY}" "NoModify" 1
    WriteRegDWORD SHCTX "${KEY}" "NoRepair" 1
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Collaudo.lnk"
    DeleteRegKey SHCTX "${KEY}"
SectionEnd
