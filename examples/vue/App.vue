<script setup>
import { project } from "runvitals";
import { ref } from "vue";

const projection = ref(null);
const selected = ref(null);
fetch("sessions.json")
  .then((response) => response.text())
  .then((listing) => (projection.value = project(listing)));
</script>

<template>
  <p>Selected: <output>{{ selected?.label ?? "nothing" }}</output></p>
  <runvitals-console :data="projection" :allow-actions="false" @runvitals-select="selected = $event.detail.session" />
  <table>
    <tbody>
      <tr v-for="session in projection?.sessions" :key="session.key">
        <td>{{ session.label }}</td>
        <td><runvitals-badge :session="session" :now="projection.ts" /></td>
      </tr>
    </tbody>
  </table>
</template>
