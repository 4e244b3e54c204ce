open-file = 打开文件
open-title = 预览已保存的文件
open-intro = 将文件拖到此页面、选择文件或粘贴其内容。判定在此浏览器中完成，不会上传任何内容。
open-formats = 支持 sessions.list 的结果、openclaw sessions --json 的输出、sessions.json 存储文件以及 runvitals 导出文件。
open-pick = 选择文件
open-paste-label = 粘贴 JSON
open-paste-submit = 预览文本
pasted-text = 粘贴的文本
preview-close = 关闭预览

file-error-title = 无法读取 { $name }
file-error-dismiss = 关闭
file-empty-fix = 内容为空。请重新保存，并确认生成它的命令已成功执行。
file-too-large-fix = 超过了 { $megabytes } MB 的上限。请将其路径传给 runvitals export，每次处理一个智能体。
file-too-many-rows-fix = 超过了 250,000 行的上限。请每次只保存一个智能体的会话。
file-compressed-fix = 这是压缩文件。请先解压，再打开其中的文件。
file-several-listings-fix = 其中包含多个列表。请将每个列表单独保存为一个文件，然后一起打开。
file-cut-short-fix = 内容不完整。请重新完整地保存或复制。
file-not-json-fix = 不是 JSON。请去掉 JSON 前后的多余内容。
file-not-sessions-fix = 是 JSON，但不是会话列表、会话存储或导出文件。
file-refusal-fix = 其中只有网关的拒绝响应，没有会话。请解决该问题后重新保存。
file-newer-export-fix = 此文件由更新版本的 runvitals 导出。请升级后再打开。
file-database-fix = 浏览器无法连同日志一起读取 SQLite 数据库。请在数据库所在的机器上运行以下命令，然后打开生成的文件。如果 OpenClaw 不在 ~/.openclaw，请指定其状态目录或数据库路径。
file-unreadable-fix = 浏览器无法读取。如果是文件夹，请选择其中的文件。

as-of-label = 判定时间
as-of-grace = 宽限期（秒）
as-of-reset = 还原
as-of-hint = 调整时间或宽限期，查看哪些会话会变为“状态残留”。
as-of-moved = 模拟：假设期间没有其他变化，按此处所选的时间和宽限期得出的判定。

export-menu = 导出
export-snapshot = 快照（JSON）
export-redacted = 不含名称的快照（JSON）
export-csv = 电子表格（CSV）

last-snapshot = 此浏览器保留了 { $name } 的快照，生成于{ $ago }。
last-snapshot-open = 打开上次的快照
last-snapshot-forget = 清除快照
