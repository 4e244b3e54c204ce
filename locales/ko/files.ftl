open-file = 파일 열기
open-title = 저장된 파일 미리보기
open-intro = 파일을 이 페이지에 끌어다 놓거나, 선택하거나, 내용을 붙여넣으세요. 판정은 이 브라우저에서 이루어지며 아무것도 업로드되지 않습니다.
open-formats = sessions.list 결과, openclaw sessions --json 출력, sessions.json 저장소, runvitals 내보내기 파일을 지원합니다.
open-pick = 파일 선택
open-paste-label = JSON 붙여넣기
open-paste-submit = 텍스트 미리보기
pasted-text = 붙여넣은 텍스트
preview-close = 미리보기 닫기

file-error-title = 읽을 수 없음: { $name }
file-error-dismiss = 닫기
file-empty-fix = 내용이 비어 있습니다. 다시 저장하고, 파일을 만든 명령이 성공했는지 확인하세요.
file-too-large-fix = { $megabytes } MB 한도를 초과합니다. 에이전트별로 하나씩 경로를 runvitals export 명령에 지정하세요.
file-too-many-rows-fix = 250,000행 한도를 초과합니다. 에이전트별로 나누어 세션을 저장하세요.
file-compressed-fix = 압축된 파일입니다. 압축을 풀고 안에 있는 파일을 여세요.
file-several-listings-fix = 목록이 둘 이상 들어 있습니다. 각각 별도 파일로 저장한 뒤 함께 여세요.
file-cut-short-fix = 내용이 중간에 잘렸습니다. 전체를 다시 저장하거나 복사하세요.
file-not-json-fix = JSON이 아닙니다. JSON 앞뒤에 붙은 내용을 모두 지우세요.
file-not-sessions-fix = JSON이지만 세션 목록, 세션 저장소, 내보내기 파일 중 어느 것도 아닙니다.
file-refusal-fix = 세션은 없고 게이트웨이의 거부 응답만 들어 있습니다. 원인을 해결한 뒤 다시 저장하세요.
file-newer-export-fix = 더 새로운 버전의 runvitals에서 내보낸 파일입니다. 열려면 업데이트하세요.
file-database-fix = 브라우저에서는 SQLite 데이터베이스를 로그와 함께 읽을 수 없습니다. 데이터베이스가 있는 컴퓨터에서 다음을 실행하고 생성된 파일을 여세요. OpenClaw가 ~/.openclaw에 없다면 상태 디렉터리나 데이터베이스 경로를 지정하세요.
file-unreadable-fix = 브라우저가 읽지 못했습니다. 폴더라면 안에 있는 파일을 선택하세요.

as-of-label = 기준 시각
as-of-grace = 유예 시간(초)
as-of-reset = 원래대로
as-of-hint = 시각이나 유예 시간을 바꾸면 어떤 세션이 ‘상태 잔류’가 되는지 볼 수 있습니다.
as-of-moved = 시뮬레이션: 다른 변화가 없었다고 가정하고, 여기서 선택한 시각과 유예 시간으로 판정한 결과입니다.

export-menu = 내보내기
export-snapshot = 스냅샷(JSON)
export-redacted = 이름을 뺀 스냅샷(JSON)
export-csv = 스프레드시트(CSV)

last-snapshot = 이 브라우저에 { $ago } 만든 { $name }의 스냅샷이 남아 있습니다.
last-snapshot-open = 마지막 스냅샷 열기
last-snapshot-forget = 지우기
