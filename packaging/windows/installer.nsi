; Installs Ludus for one user, so it needs no administrator. `scripts/package windows` gives it
; VERSION, the folder of FILES, an ICON and the name of the OUTPUT.

Target amd64-unicode
Name "Ludus"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
InstallDir "$LOCALAPPDATA\Programs\Ludus"

!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Ludus"

!include MUI2.nsh
!include WinVer.nsh
!define MUI_ICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\ludus-teacher.exe"
!define MUI_FINISHPAGE_TEXT "$(done)"
!define MUI_WELCOMEPAGE_TEXT "$(welcome)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(removing)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Swedish

LangString welcome ${LANG_ENGLISH} "This installs Ludus ${VERSION} for you alone. It needs no administrator, and leaves your classes as they are."
LangString welcome ${LANG_SWEDISH} "Ludus ${VERSION} installeras bara för dig. Det behövs ingen administratör, och dina klasser påverkas inte."
LangString done ${LANG_ENGLISH} "Ludus is in the Start menu. It opens in your browser."
LangString done ${LANG_SWEDISH} "Ludus finns på Start-menyn och öppnas i din webbläsare."
LangString removing ${LANG_ENGLISH} "This removes the program. Your classes stay, in the folder Ludus of your home folder."
LangString removing ${LANG_SWEDISH} "Programmet tas bort. Dina klasser finns kvar i mappen Ludus i din användarmapp."
LangString running ${LANG_ENGLISH} "Ludus is running. Open it from the Start menu, choose Quit in its menu, and try again."
LangString running ${LANG_SWEDISH} "Ludus är igång. Öppna det från Start-menyn, välj Avsluta i menyn och försök igen."
LangString old ${LANG_ENGLISH} "Ludus needs Windows 10 from May 2019, or a later one."
LangString old ${LANG_SWEDISH} "Ludus kräver Windows 10 från maj 2019 eller senare."

; A program that is running cannot be opened to write. Ending it could interrupt a lesson.
!macro wait_until_closed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(running)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

!macro remove_program
  !insertmacro wait_until_closed ludus.exe
  !insertmacro wait_until_closed ludus-teacher.exe
  Delete "$INSTDIR\ludus.exe"
  Delete "$INSTDIR\ludus-teacher.exe"
  RMDir /r "$INSTDIR\docs"
  RMDir /r "$INSTDIR\licences"
  RMDir /r "$INSTDIR\words"
!macroend

Function .onInit
  ; An earlier one would misread names with accents.
  ${IfNot} ${AtLeastBuild} 18362
    MessageBox MB_ICONSTOP "$(old)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro remove_program
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  ; The shortcuts start here.
  SetOutPath "$PROFILE"
  CreateShortcut "$SMPROGRAMS\Ludus.lnk" "$INSTDIR\ludus-teacher.exe"
  CreateShortcut "$SMPROGRAMS\Ludus commands.lnk" "$SYSDIR\cmd.exe" \
    '/k set "PATH=$INSTDIR;%PATH%" && ludus --help'

  WriteRegStr HKCU "${CLASSES}\.ludus" "" "Ludus.Study"
  WriteRegStr HKCU "${CLASSES}\Ludus.Study\DefaultIcon" "" "$INSTDIR\ludus-teacher.exe"
  WriteRegStr HKCU "${CLASSES}\Ludus.Study\shell\open\command" "" '"$INSTDIR\ludus-teacher.exe" "%1"'
  WriteRegStr HKCU "${ENTRY}" DisplayName "Ludus"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\ludus-teacher.exe"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
SectionEnd

Section Uninstall
  !insertmacro remove_program
  Delete "$INSTDIR\*.md"
  Delete "$INSTDIR\LICENSE"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Ludus.lnk"
  Delete "$SMPROGRAMS\Ludus commands.lnk"
  ; The cache of judged positions.
  RMDir /r "$LOCALAPPDATA\ludus\positions"
  DeleteRegKey HKCU "${CLASSES}\.ludus"
  DeleteRegKey HKCU "${CLASSES}\Ludus.Study"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
