; Installs for one user, so it needs no administrator. The player's own files lie elsewhere.

; NSIS for Windows makes only 32-bit installers, and 64-bit Wine runs only 64-bit ones.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define GAME "$INSTDIR\hearts-qt.exe"
!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\hearts-qt"
!define FIRST_BUILD_THAT_QT_RUNS_ON 17763

Name "Hearts"
OutFile "hearts-setup.exe"
BrandingText "Hearts @VERSION@"
InstallDir "$LOCALAPPDATA\Programs\Hearts"
InstallDirRegKey HKCU "${UNINSTALL}" "InstallLocation"

VIProductVersion "@FOUR_NUMBERS@"
VIAddVersionKey "CompanyName" "@PUBLISHER@"
VIAddVersionKey "FileDescription" "Hearts Setup"
VIAddVersionKey "FileVersion" "@VERSION@"
VIAddVersionKey "LegalCopyright" "© @PUBLISHER@"
VIAddVersionKey "ProductName" "Hearts"
VIAddVersionKey "ProductVersion" "@VERSION@"

!define MUI_ICON "hearts.ico"
!define MUI_UNICON "hearts.ico"
!define MUI_FINISHPAGE_RUN "${GAME}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!macro Language name game running too_old
  !insertmacro MUI_LANGUAGE "${name}"
  LangString GameFile ${LANG_${name}} "${game}"
  LangString StillRunning ${LANG_${name}} "${running}"
  LangString TooOld ${LANG_${name}} "${too_old}"
!macroend
!insertmacro Language English "Hearts game" \
  "Hearts is running, or its folder cannot be changed. Close Hearts and try again." \
  "Hearts needs 64-bit Windows 10, version 1809 or later."
!insertmacro Language German "Hearts-Partie" \
  "Hearts läuft noch, oder der Ordner lässt sich nicht ändern. Bitte Hearts schließen und erneut versuchen." \
  "Hearts benötigt Windows 10 (64 Bit), Version 1809 oder neuer."
!insertmacro Language Spanish "Partida de Hearts" \
  "Hearts está abierto o no se puede modificar su carpeta. Cierra Hearts y vuelve a intentarlo." \
  "Hearts necesita Windows 10 de 64 bits, versión 1809 o posterior."
!insertmacro Language French "Partie de Hearts" \
  "Hearts est ouvert, ou son dossier ne peut pas être modifié. Fermez Hearts et réessayez." \
  "Hearts nécessite Windows 10 64 bits, version 1809 ou ultérieure."

!macro EachProgram action
  @EACH_PROGRAM@
!macroend

; A running program cannot be opened for writing.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDRETRY`
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro DeleteProgram program
  Delete "$INSTDIR\${program}"
!macroend

; Only by name, since the chosen folder may hold other things.
!macro RemoveTheApp
  !insertmacro EachProgram WaitUntilClosed
  !insertmacro EachProgram DeleteProgram
  RMDir /r "$INSTDIR\@CONTENTS@"
!macroend

!macro OpenWithHearts class description
  WriteRegStr HKCU "${CLASSES}\${class}" "" "${description}"
  WriteRegStr HKCU "${CLASSES}\${class}\DefaultIcon" "" '"${GAME}",0'
  ; After "--", nothing in a link can pass for an option.
  WriteRegStr HKCU "${CLASSES}\${class}\shell\open\command" "" '"${GAME}" -- "%1"'
!macroend

!macro TellExplorer
  !define /ifndef SHCNE_ASSOCCHANGED 0x08000000
  System::Call "shell32::SHChangeNotify(i ${SHCNE_ASSOCCHANGED}, i 0, p 0, p 0)"
!macroend

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastBuild} ${FIRST_BUILD_THAT_QT_RUNS_ON}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveTheApp
  SetOutPath "$INSTDIR"
  File /r "hearts-qt\*"
  WriteUninstaller "$INSTDIR\uninstall-hearts.exe"
  CreateShortcut "$SMPROGRAMS\Hearts.lnk" "${GAME}"

  WriteRegStr HKCU "${CLASSES}\.hearts" "" "Hearts.Game"
  !insertmacro OpenWithHearts "Hearts.Game" "$(GameFile)"
  !insertmacro OpenWithHearts "hearts" "URL:Hearts"
  WriteRegStr HKCU "${CLASSES}\hearts" "URL Protocol" ""
  !insertmacro TellExplorer

  WriteRegStr HKCU "${UNINSTALL}" "DisplayName" "Hearts"
  WriteRegStr HKCU "${UNINSTALL}" "DisplayVersion" "@VERSION@"
  WriteRegStr HKCU "${UNINSTALL}" "DisplayIcon" "${GAME}"
  WriteRegStr HKCU "${UNINSTALL}" "Publisher" "@PUBLISHER@"
  WriteRegStr HKCU "${UNINSTALL}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL}" "UninstallString" '"$INSTDIR\uninstall-hearts.exe"'
  WriteRegStr HKCU "${UNINSTALL}" "QuietUninstallString" '"$INSTDIR\uninstall-hearts.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL}" "EstimatedSize" @KILOBYTES@
  WriteRegDWORD HKCU "${UNINSTALL}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL}" "NoRepair" 1
SectionEnd

Section Uninstall
  !insertmacro RemoveTheApp
  Delete "$INSTDIR\uninstall-hearts.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Hearts.lnk"

  ReadRegStr $0 HKCU "${CLASSES}\.hearts" ""
  ${If} $0 == "Hearts.Game"
    DeleteRegKey HKCU "${CLASSES}\.hearts"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\Hearts.Game"
  DeleteRegKey HKCU "${CLASSES}\hearts"
  DeleteRegKey HKCU "${UNINSTALL}"
  !insertmacro TellExplorer
SectionEnd
