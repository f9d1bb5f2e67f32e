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
; After "--", nothing in a link can pass for an option.
!define OPEN '"${GAME}" -- "%1"'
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
!define MUI_WELCOMEFINISHPAGE_BITMAP "banner.bmp"
!define MUI_FINISHPAGE_RUN "${GAME}"
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE RequireWritableFolder
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!macro Language name game running read_only too_old
  !insertmacro MUI_LANGUAGE "${name}"
  LangString GameFile ${LANG_${name}} "${game}"
  LangString StillRunning ${LANG_${name}} "${running}"
  LangString ReadOnly ${LANG_${name}} "${read_only}"
  LangString TooOld ${LANG_${name}} "${too_old}"
!macroend
!insertmacro Language English "Hearts game" \
  "Hearts is running, or its folder cannot be changed. Close Hearts and try again." \
  "Hearts cannot be installed in this folder. Choose one that you can save files in." \
  "Hearts needs 64-bit Windows 10, version 1809 or later."
!insertmacro Language German "Hearts-Partie" \
  "Hearts läuft noch, oder der Ordner lässt sich nicht ändern. Bitte Hearts schließen und erneut versuchen." \
  "Hearts lässt sich in diesem Ordner nicht installieren. Bitte einen Ordner mit Schreibrechten wählen." \
  "Hearts benötigt Windows 10 (64 Bit), Version 1809 oder neuer."
!insertmacro Language Spanish "Partida de Hearts" \
  "Hearts está abierto o no se puede modificar su carpeta. Cierra Hearts y vuelve a intentarlo." \
  "No se puede instalar Hearts en esta carpeta. Elige una en la que puedas guardar archivos." \
  "Hearts necesita Windows 10 de 64 bits, versión 1809 o posterior."
!insertmacro Language French "Partie de Hearts" \
  "Hearts est ouvert, ou son dossier ne peut pas être modifié. Fermez Hearts et réessayez." \
  "Impossible d’installer Hearts dans ce dossier. Choisissez un dossier accessible en écriture." \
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
  Delete "$INSTDIR\uninstall-hearts.exe"
!macroend

!macro OpenWithHearts class description
  WriteRegStr HKCU "${CLASSES}\${class}" "" "${description}"
  WriteRegStr HKCU "${CLASSES}\${class}\DefaultIcon" "" '"${GAME}",0'
  WriteRegStr HKCU "${CLASSES}\${class}\shell\open\command" "" '${OPEN}'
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

; Many will choose Program Files, where only an administrator may write.
Function RequireWritableFolder
  ClearErrors
  CreateDirectory "$INSTDIR"
  GetTempFileName $0 "$INSTDIR"
  ${If} ${Errors}
    MessageBox MB_ICONEXCLAMATION "$(ReadOnly)" /SD IDOK
    Abort
  ${EndIf}
  Delete $0
FunctionEnd

; Windows lists only one Hearts, so a copy in another folder could never be uninstalled from there.
Function RemoveCopyElsewhere
  ReadRegStr $1 HKCU "${UNINSTALL}" "InstallLocation"
  ${If} $1 != ""
  ${AndIf} $1 != $INSTDIR
    Push $INSTDIR
    StrCpy $INSTDIR $1
    !insertmacro RemoveTheApp
    RMDir "$INSTDIR"
    Pop $INSTDIR
  ${EndIf}
FunctionEnd

Section
  ; A silent install has shown no page.
  Call RequireWritableFolder
  Call RemoveCopyElsewhere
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
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Hearts.lnk"

  ReadRegStr $0 HKCU "${CLASSES}\.hearts" ""
  ${If} $0 == "Hearts.Game"
    DeleteRegKey HKCU "${CLASSES}\.hearts"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\Hearts.Game"
  ReadRegStr $0 HKCU "${CLASSES}\hearts\shell\open\command" ""
  ${If} $0 == '${OPEN}'
    DeleteRegKey HKCU "${CLASSES}\hearts"
  ${EndIf}
  DeleteRegKey HKCU "${UNINSTALL}"
  !insertmacro TellExplorer
SectionEnd
