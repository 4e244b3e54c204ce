import { StrictMode, useEffect, useState } from "react";
import { createRoot } from "react-dom/client";
import { project } from "runvitals";
import "runvitals/elements";

function App() {
  const [projection, setProjection] = useState(null);
  const [selected, setSelected] = useState(null);
  useEffect(() => {
    fetch("sessions.json")
      .then((response) => response.text())
      .then((listing) => setProjection(project(listing)));
  }, []);

  return (
    <>
      <p>
        Selected: <output>{selected?.label ?? "nothing"}</output>
      </p>
      <runvitals-console data={projection} allowActions={false} onrunvitals-select={(event) => setSelected(event.detail.session)} />
      <table>
        <tbody>
          {projection?.sessions.map((session) => (
            <tr key={session.key}>
              <td>{session.label}</td>
              <td>
                <runvitals-badge session={session} now={projection.ts} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

createRoot(document.getElementById("app")).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
