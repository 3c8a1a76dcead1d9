// A calculator that is only a descriptor and its views, with the kinds of value that no other has yet.
import { html } from 'lit';
import { declareRows, pageRow } from '../../../web/src/core/declare.js';
import { tables } from '../../../web/src/core/tables.js';
import { mainCall, viewRow } from '../../../web/src/document/declare.js';
import { defineElement } from '../../../web/src/ui/element/define-element.js';
import { headline } from '../../../web/src/ui/parts.js';

const descriptor = {
  name: 'crate',
  title: 'Crate',
  rows: declareRows({
    ...tables.ImpulseInput,
    view: viewRow({ plain: 'Plain' }, 'plain'),
    caption: pageRow({ kind: 'text', label: 'Caption', help: '', default: 'Crate', max: 30 }),
    nailed: pageRow({ kind: 'flag', label: 'Nailed down', help: '', default: false }),
    body: pageRow({
      kind: 'record',
      label: 'Body',
      help: '',
      fields: tables.SceneObject,
      default: { shape: 'box', center: [0, 0, 0], size: [1, 1, 1], radius: 0.5 },
    }),
  }),
  call: mainCall('engineImpulse', tables.ImpulseInput, (lab, input) => lab.engineImpulse(input)),
  sections: [{ id: 'crate', title: 'The crate', place: 'inputs', keys: ['caption', 'nailed', 'body'] }],
  solve(lab, values) {
    const response = lab.impulseResponse(descriptor.call.inputOf(values), values.body);
    return response.ok
      ? { ok: true, caption: values.caption, spin: values.nailed ? 0 : response.angularVelocityChange[2] }
      : response;
  },
};

class CrateViews {
  answer = ({ caption, spin }) => headline(caption, spin.toFixed(2), 'rad/s');
  explanation = () => html`<p>Its spin.</p>`;
  pictures = () => html`<p>No picture.</p>`;
  guide = () => html`<p>Push it.</p>`;
  report = ({ caption, spin }) => [[caption, spin.toFixed(2)]];
}

defineElement(descriptor, CrateViews);
