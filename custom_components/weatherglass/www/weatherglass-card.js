/*! Built from card/. The bundled libraries' licences are in LICENSES.txt. */
var M2=globalThis,t2=M2.ShadowRoot&&(M2.ShadyCSS===void 0||M2.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,q2=Symbol(),C3=new WeakMap,R1=class{constructor(H,V,L){if(this._$cssResult$=!0,L!==q2)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=H,this.t=V}get styleSheet(){let H=this.o,V=this.t;if(t2&&H===void 0){let L=V!==void 0&&V.length===1;L&&(H=C3.get(V)),H===void 0&&((this.o=H=new CSSStyleSheet).replaceSync(this.cssText),L&&C3.set(V,H))}return H}toString(){return this.cssText}},H3=C=>new R1(typeof C=="string"?C:C+"",void 0,q2),T=(C,...H)=>{let V=C.length===1?C[0]:H.reduce((L,e,r)=>L+(M=>{if(M._$cssResult$===!0)return M.cssText;if(typeof M=="number")return M;throw Error("Value passed to 'css' function must be a 'css' function result: "+M+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(e)+C[r+1],C[0]);return new R1(V,C,q2)},V3=(C,H)=>{if(t2)C.adoptedStyleSheets=H.map(V=>V instanceof CSSStyleSheet?V:V.styleSheet);else for(let V of H){let L=document.createElement("style"),e=M2.litNonce;e!==void 0&&L.setAttribute("nonce",e),L.textContent=V.cssText,C.appendChild(L)}},j2=t2?C=>C:C=>C instanceof CSSStyleSheet?(H=>{let V="";for(let L of H.cssRules)V+=L.cssText;return H3(V)})(C):C;var{is:Y7,defineProperty:J7,getOwnPropertyDescriptor:C4,getOwnPropertyNames:H4,getOwnPropertySymbols:V4,getPrototypeOf:L4}=Object,i2=globalThis,L3=i2.trustedTypes,e4=L3?L3.emptyScript:"",r4=i2.reactiveElementPolyfillSupport,F1=(C,H)=>C,K2={toAttribute(C,H){switch(H){case Boolean:C=C?e4:null;break;case Object:case Array:C=C==null?C:JSON.stringify(C)}return C},fromAttribute(C,H){let V=C;switch(H){case Boolean:V=C!==null;break;case Number:V=C===null?null:Number(C);break;case Object:case Array:try{V=JSON.parse(C)}catch{V=null}}return V}},r3=(C,H)=>!Y7(C,H),e3={attribute:!0,type:String,converter:K2,reflect:!1,useDefault:!1,hasChanged:r3};Symbol.metadata??=Symbol("metadata"),i2.litPropertyMetadata??=new WeakMap;var G=class extends HTMLElement{static addInitializer(H){this._$Ei(),(this.l??=[]).push(H)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(H,V=e3){if(V.state&&(V.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(H)&&((V=Object.create(V)).wrapped=!0),this.elementProperties.set(H,V),!V.noAccessor){let L=Symbol(),e=this.getPropertyDescriptor(H,L,V);e!==void 0&&J7(this.prototype,H,e)}}static getPropertyDescriptor(H,V,L){let{get:e,set:r}=C4(this.prototype,H)??{get(){return this[V]},set(M){this[V]=M}};return{get:e,set(M){let t=e?.call(this);r?.call(this,M),this.requestUpdate(H,t,L)},configurable:!0,enumerable:!0}}static getPropertyOptions(H){return this.elementProperties.get(H)??e3}static _$Ei(){if(this.hasOwnProperty(F1("elementProperties")))return;let H=L4(this);H.finalize(),H.l!==void 0&&(this.l=[...H.l]),this.elementProperties=new Map(H.elementProperties)}static finalize(){if(this.hasOwnProperty(F1("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(F1("properties"))){let V=this.properties,L=[...H4(V),...V4(V)];for(let e of L)this.createProperty(e,V[e])}let H=this[Symbol.metadata];if(H!==null){let V=litPropertyMetadata.get(H);if(V!==void 0)for(let[L,e]of V)this.elementProperties.set(L,e)}this._$Eh=new Map;for(let[V,L]of this.elementProperties){let e=this._$Eu(V,L);e!==void 0&&this._$Eh.set(e,V)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(H){let V=[];if(Array.isArray(H)){let L=new Set(H.flat(1/0).reverse());for(let e of L)V.unshift(j2(e))}else H!==void 0&&V.push(j2(H));return V}static _$Eu(H,V){let L=V.attribute;return L===!1?void 0:typeof L=="string"?L:typeof H=="string"?H.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(H=>this.enableUpdating=H),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(H=>H(this))}addController(H){(this._$EO??=new Set).add(H),this.renderRoot!==void 0&&this.isConnected&&H.hostConnected?.()}removeController(H){this._$EO?.delete(H)}_$E_(){let H=new Map,V=this.constructor.elementProperties;for(let L of V.keys())this.hasOwnProperty(L)&&(H.set(L,this[L]),delete this[L]);H.size>0&&(this._$Ep=H)}createRenderRoot(){let H=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return V3(H,this.constructor.elementStyles),H}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(H=>H.hostConnected?.())}enableUpdating(H){}disconnectedCallback(){this._$EO?.forEach(H=>H.hostDisconnected?.())}attributeChangedCallback(H,V,L){this._$AK(H,L)}_$ET(H,V){let L=this.constructor.elementProperties.get(H),e=this.constructor._$Eu(H,L);if(e!==void 0&&L.reflect===!0){let r=(L.converter?.toAttribute!==void 0?L.converter:K2).toAttribute(V,L.type);this._$Em=H,r==null?this.removeAttribute(e):this.setAttribute(e,r),this._$Em=null}}_$AK(H,V){let L=this.constructor,e=L._$Eh.get(H);if(e!==void 0&&this._$Em!==e){let r=L.getPropertyOptions(e),M=typeof r.converter=="function"?{fromAttribute:r.converter}:r.converter?.fromAttribute!==void 0?r.converter:K2;this._$Em=e;let t=M.fromAttribute(V,r.type);this[e]=t??this._$Ej?.get(e)??t,this._$Em=null}}requestUpdate(H,V,L,e=!1,r){if(H!==void 0){let M=this.constructor;if(e===!1&&(r=this[H]),L??=M.getPropertyOptions(H),!((L.hasChanged??r3)(r,V)||L.useDefault&&L.reflect&&r===this._$Ej?.get(H)&&!this.hasAttribute(M._$Eu(H,L))))return;this.C(H,V,L)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(H,V,{useDefault:L,reflect:e,wrapped:r},M){L&&!(this._$Ej??=new Map).has(H)&&(this._$Ej.set(H,M??V??this[H]),r!==!0||M!==void 0)||(this._$AL.has(H)||(this.hasUpdated||L||(V=void 0),this._$AL.set(H,V)),e===!0&&this._$Em!==H&&(this._$Eq??=new Set).add(H))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(V){Promise.reject(V)}let H=this.scheduleUpdate();return H!=null&&await H,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[e,r]of this._$Ep)this[e]=r;this._$Ep=void 0}let L=this.constructor.elementProperties;if(L.size>0)for(let[e,r]of L){let{wrapped:M}=r,t=this[e];M!==!0||this._$AL.has(e)||t===void 0||this.C(e,void 0,r,t)}}let H=!1,V=this._$AL;try{H=this.shouldUpdate(V),H?(this.willUpdate(V),this._$EO?.forEach(L=>L.hostUpdate?.()),this.update(V)):this._$EM()}catch(L){throw H=!1,this._$EM(),L}H&&this._$AE(V)}willUpdate(H){}_$AE(H){this._$EO?.forEach(V=>V.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(H)),this.updated(H)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(H){return!0}update(H){this._$Eq&&=this._$Eq.forEach(V=>this._$ET(V,this[V])),this._$EM()}updated(H){}firstUpdated(H){}};G.elementStyles=[],G.shadowRootOptions={mode:"open"},G[F1("elementProperties")]=new Map,G[F1("finalized")]=new Map,r4?.({ReactiveElement:G}),(i2.reactiveElementVersions??=[]).push("2.1.2");var L5=globalThis,M3=C=>C,o2=L5.trustedTypes,t3=o2?o2.createPolicy("lit-html",{createHTML:C=>C}):void 0,d3="$lit$",j=`lit$${Math.random().toFixed(9).slice(2)}$`,p3="?"+j,M4=`<${p3}>`,M1=document,D1=()=>M1.createComment(""),N1=C=>C===null||typeof C!="object"&&typeof C!="function",e5=Array.isArray,t4=C=>e5(C)||typeof C?.[Symbol.iterator]=="function",X2=`[ 	
\f\r]`,E1=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,i3=/-->/g,o3=/>/g,e1=RegExp(`>|${X2}(?:([^\\s"'>=/]+)(${X2}*=${X2}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),a3=/'/g,A3=/"/g,m3=/^(?:script|style|textarea|title)$/i,r5=C=>(H,...V)=>({_$litType$:C,strings:H,values:V}),l=r5(1),O=r5(2),B6=r5(3),B=Symbol.for("lit-noChange"),v=Symbol.for("lit-nothing"),n3=new WeakMap,r1=M1.createTreeWalker(M1,129);function l3(C,H){if(!e5(C)||!C.hasOwnProperty("raw"))throw Error("invalid template strings array");return t3!==void 0?t3.createHTML(H):H}var i4=(C,H)=>{let V=C.length-1,L=[],e,r=H===2?"<svg>":H===3?"<math>":"",M=E1;for(let t=0;t<V;t++){let o=C[t],i,n,a=-1,A=0;for(;A<o.length&&(M.lastIndex=A,n=M.exec(o),n!==null);)A=M.lastIndex,M===E1?n[1]==="!--"?M=i3:n[1]!==void 0?M=o3:n[2]!==void 0?(m3.test(n[2])&&(e=RegExp("</"+n[2],"g")),M=e1):n[3]!==void 0&&(M=e1):M===e1?n[0]===">"?(M=e??E1,a=-1):n[1]===void 0?a=-2:(a=M.lastIndex-n[2].length,i=n[1],M=n[3]===void 0?e1:n[3]==='"'?A3:a3):M===A3||M===a3?M=e1:M===i3||M===o3?M=E1:(M=e1,e=void 0);let d=M===e1&&C[t+1].startsWith("/>")?" ":"";r+=M===E1?o+M4:a>=0?(L.push(i),o.slice(0,a)+d3+o.slice(a)+j+d):o+j+(a===-2?t:d)}return[l3(C,r+(C[V]||"<?>")+(H===2?"</svg>":H===3?"</math>":"")),L]},$1=class C{constructor({strings:H,_$litType$:V},L){let e;this.parts=[];let r=0,M=0,t=H.length-1,o=this.parts,[i,n]=i4(H,V);if(this.el=C.createElement(i,L),r1.currentNode=this.el.content,V===2||V===3){let a=this.el.content.firstChild;a.replaceWith(...a.childNodes)}for(;(e=r1.nextNode())!==null&&o.length<t;){if(e.nodeType===1){if(e.hasAttributes())for(let a of e.getAttributeNames())if(a.endsWith(d3)){let A=n[M++],d=e.getAttribute(a).split(j),p=/([.?@])?(.*)/.exec(A);o.push({type:1,index:r,name:p[2],strings:d,ctor:p[1]==="."?J2:p[1]==="?"?C5:p[1]==="@"?H5:x1}),e.removeAttribute(a)}else a.startsWith(j)&&(o.push({type:6,index:r}),e.removeAttribute(a));if(m3.test(e.tagName)){let a=e.textContent.split(j),A=a.length-1;if(A>0){e.textContent=o2?o2.emptyScript:"";for(let d=0;d<A;d++)e.append(a[d],D1()),r1.nextNode(),o.push({type:2,index:++r});e.append(a[A],D1())}}}else if(e.nodeType===8)if(e.data===p3)o.push({type:2,index:r});else{let a=-1;for(;(a=e.data.indexOf(j,a+1))!==-1;)o.push({type:7,index:r}),a+=j.length-1}r++}}static createElement(H,V){let L=M1.createElement("template");return L.innerHTML=H,L}};function v1(C,H,V=C,L){if(H===B)return H;let e=L!==void 0?V._$Co?.[L]:V._$Cl,r=N1(H)?void 0:H._$litDirective$;return e?.constructor!==r&&(e?._$AO?.(!1),r===void 0?e=void 0:(e=new r(C),e._$AT(C,V,L)),L!==void 0?(V._$Co??=[])[L]=e:V._$Cl=e),e!==void 0&&(H=v1(C,e._$AS(C,H.values),e,L)),H}var Y2=class{constructor(H,V){this._$AV=[],this._$AN=void 0,this._$AD=H,this._$AM=V}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(H){let{el:{content:V},parts:L}=this._$AD,e=(H?.creationScope??M1).importNode(V,!0);r1.currentNode=e;let r=r1.nextNode(),M=0,t=0,o=L[0];for(;o!==void 0;){if(M===o.index){let i;o.type===2?i=new W1(r,r.nextSibling,this,H):o.type===1?i=new o.ctor(r,o.name,o.strings,this,H):o.type===6&&(i=new V5(r,this,H)),this._$AV.push(i),o=L[++t]}M!==o?.index&&(r=r1.nextNode(),M++)}return r1.currentNode=M1,e}p(H){let V=0;for(let L of this._$AV)L!==void 0&&(L.strings!==void 0?(L._$AI(H,L,V),V+=L.strings.length-2):L._$AI(H[V])),V++}},W1=class C{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(H,V,L,e){this.type=2,this._$AH=v,this._$AN=void 0,this._$AA=H,this._$AB=V,this._$AM=L,this.options=e,this._$Cv=e?.isConnected??!0}get parentNode(){let H=this._$AA.parentNode,V=this._$AM;return V!==void 0&&H?.nodeType===11&&(H=V.parentNode),H}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(H,V=this){H=v1(this,H,V),N1(H)?H===v||H==null||H===""?(this._$AH!==v&&this._$AR(),this._$AH=v):H!==this._$AH&&H!==B&&this._(H):H._$litType$!==void 0?this.$(H):H.nodeType!==void 0?this.T(H):t4(H)?this.k(H):this._(H)}O(H){return this._$AA.parentNode.insertBefore(H,this._$AB)}T(H){this._$AH!==H&&(this._$AR(),this._$AH=this.O(H))}_(H){this._$AH!==v&&N1(this._$AH)?this._$AA.nextSibling.data=H:this.T(M1.createTextNode(H)),this._$AH=H}$(H){let{values:V,_$litType$:L}=H,e=typeof L=="number"?this._$AC(H):(L.el===void 0&&(L.el=$1.createElement(l3(L.h,L.h[0]),this.options)),L);if(this._$AH?._$AD===e)this._$AH.p(V);else{let r=new Y2(e,this),M=r.u(this.options);r.p(V),this.T(M),this._$AH=r}}_$AC(H){let V=n3.get(H.strings);return V===void 0&&n3.set(H.strings,V=new $1(H)),V}k(H){e5(this._$AH)||(this._$AH=[],this._$AR());let V=this._$AH,L,e=0;for(let r of H)e===V.length?V.push(L=new C(this.O(D1()),this.O(D1()),this,this.options)):L=V[e],L._$AI(r),e++;e<V.length&&(this._$AR(L&&L._$AB.nextSibling,e),V.length=e)}_$AR(H=this._$AA.nextSibling,V){for(this._$AP?.(!1,!0,V);H!==this._$AB;){let L=M3(H).nextSibling;M3(H).remove(),H=L}}setConnected(H){this._$AM===void 0&&(this._$Cv=H,this._$AP?.(H))}},x1=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(H,V,L,e,r){this.type=1,this._$AH=v,this._$AN=void 0,this.element=H,this.name=V,this._$AM=e,this.options=r,L.length>2||L[0]!==""||L[1]!==""?(this._$AH=Array(L.length-1).fill(new String),this.strings=L):this._$AH=v}_$AI(H,V=this,L,e){let r=this.strings,M=!1;if(r===void 0)H=v1(this,H,V,0),M=!N1(H)||H!==this._$AH&&H!==B,M&&(this._$AH=H);else{let t=H,o,i;for(H=r[0],o=0;o<r.length-1;o++)i=v1(this,t[L+o],V,o),i===B&&(i=this._$AH[o]),M||=!N1(i)||i!==this._$AH[o],i===v?H=v:H!==v&&(H+=(i??"")+r[o+1]),this._$AH[o]=i}M&&!e&&this.j(H)}j(H){H===v?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,H??"")}},J2=class extends x1{constructor(){super(...arguments),this.type=3}j(H){this.element[this.name]=H===v?void 0:H}},C5=class extends x1{constructor(){super(...arguments),this.type=4}j(H){this.element.toggleAttribute(this.name,!!H&&H!==v)}},H5=class extends x1{constructor(H,V,L,e,r){super(H,V,L,e,r),this.type=5}_$AI(H,V=this){if((H=v1(this,H,V,0)??v)===B)return;let L=this._$AH,e=H===v&&L!==v||H.capture!==L.capture||H.once!==L.once||H.passive!==L.passive,r=H!==v&&(L===v||e);e&&this.element.removeEventListener(this.name,this,L),r&&this.element.addEventListener(this.name,this,H),this._$AH=H}handleEvent(H){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,H):this._$AH.handleEvent(H)}},V5=class{constructor(H,V,L){this.element=H,this.type=6,this._$AN=void 0,this._$AM=V,this.options=L}get _$AU(){return this._$AM._$AU}_$AI(H){v1(this,H)}};var o4=L5.litHtmlPolyfillSupport;o4?.($1,W1),(L5.litHtmlVersions??=[]).push("3.3.3");var v3=(C,H,V)=>{let L=V?.renderBefore??H,e=L._$litPart$;if(e===void 0){let r=V?.renderBefore??null;L._$litPart$=e=new W1(H.insertBefore(D1(),r),r,void 0,V??{})}return e._$AI(C),e};var M5=globalThis,_=class extends G{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let H=super.createRenderRoot();return this.renderOptions.renderBefore??=H.firstChild,H}update(H){let V=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(H),this._$Do=v3(V,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return B}};_._$litElement$=!0,_.finalized=!0,M5.litElementHydrateSupport?.({LitElement:_});var a4=M5.litElementPolyfillSupport;a4?.({LitElement:_});(M5.litElementVersions??=[]).push("4.2.2");var a2=T`
  .measured {
    --ink: var(--primary-text-color);
  }
  .forecast,
  .replayed {
    --ink: var(--accent);
  }
  .provider {
    --ink: var(--amber-ink);
  }
  .normal {
    --ink: var(--primary-text-color);
  }

  .line {
    fill: none;
    stroke: var(--ink);
    stroke-width: 1.5;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .line.forecast {
    stroke-width: 2.5;
  }
  .line.replayed {
    stroke-width: 2;
    stroke-dasharray: 4 4;
  }
  .line.provider {
    stroke-width: 2;
    stroke-dasharray: 0.1 4.5;
  }
  .line.normal {
    stroke-dasharray: 4 4;
  }
  .band {
    fill: var(--ink);
    fill-opacity: 0.25;
  }

  .key {
    display: inline-block;
    width: 14px;
    margin-inline-end: 5px;
    border-top: 2px solid var(--ink);
    vertical-align: middle;
  }
  .key.replayed,
  .key.normal {
    border-top-style: dashed;
  }
  .key.provider {
    border-top-style: dotted;
  }
  .key.range {
    height: 10px;
    border: 0;
    border-radius: 2px;
    background: var(--accent);
    opacity: 0.33;
  }
`,x3=T`
  :host {
    display: block;
    position: relative;
    direction: ltr;
  }
  [role="slider"] {
    position: absolute;
    inset: 0;
    border-radius: 4px;
    outline: none;
    touch-action: pan-y;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  [role="slider"]:focus-visible {
    outline: 2px solid var(--primary-color);
    outline-offset: 2px;
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  text {
    fill: var(--secondary-text-color);
    font-size: 11px;
  }
  .label {
    paint-order: stroke;
    stroke: var(--surface);
    stroke-width: 3;
    stroke-opacity: 0.75;
    stroke-linejoin: round;
    font-weight: 500;
  }
  .extreme {
    fill: var(--primary-text-color);
    font-size: 12px;
  }
  .limit {
    fill: var(--red-ink);
  }

  .grid {
    stroke: var(--divider-color);
  }
  .divider,
  .crosshair {
    stroke: var(--secondary-text-color);
    stroke-opacity: 0.6;
  }
  .threshold {
    stroke: var(--red-ink);
    stroke-dasharray: 5 3;
  }
  .night {
    fill: var(--indigo-color, #3f51b5);
    fill-opacity: 0.12;
  }
  .unproven {
    fill: var(--secondary-text-color);
    fill-opacity: 0.08;
  }
  .moon {
    fill: var(--secondary-text-color);
    fill-opacity: 0.7;
  }
  .dot {
    fill: var(--ink);
    stroke: var(--surface);
    stroke-width: 2;
  }
  .whisker {
    fill: none;
    stroke: var(--accent);
    stroke-width: 1.5;
  }
  .mark {
    fill: var(--surface);
    stroke: var(--accent);
    stroke-width: 2;
  }

  .tooltip {
    position: absolute;
    bottom: calc(100% - 16px);
    z-index: 1;
    padding: 6px 10px;
    border: 1px solid var(--divider-color);
    border-radius: 8px;
    background: var(--card-background-color);
    box-shadow: 0 2px 8px rgb(0 0 0 / 0.2);
    font-size: 12px;
    line-height: 18px;
    white-space: nowrap;
    pointer-events: none;
  }
  b {
    font-weight: 500;
  }
  small {
    color: var(--secondary-text-color);
    font-size: inherit;
  }
`;var K="weatherglass-card",X="weatherglass",y={view:["forecast","track_record","outlook","compact","home"],target:["temperature","humidity","pressure"],hours:[3,12,24],days:[14,30,90,180]},t5={view:"forecast",target:"temperature",hours:12,days:14,provider:!1};function A2(C,H){let V={...t5,...C},L={...y,provider:[!0,!1]};for(let[e,r]of Object.entries(L))if(!r.includes(V[e]))throw new Error(H.say("error.choice",{option:e,values:r.join(", ")}));for(let e of["place","name"])if(typeof(V[e]??"")!="string")throw new Error(H.say("error.text",{option:e}));return V}function n2(C){return C.sendMessagePromise({type:"config_entries/get",domain:X})}function d2(C,H,V){C.dispatchEvent(new CustomEvent(H,{detail:V,bubbles:!0,composed:!0}))}var A4=3e3,n4=5e3,s3=new WeakMap;function Z3(C,H,V){let L=s3.get(C)??new Map,e=L.get(H)??new i5(C,H);return s3.set(C,L.set(H,e)),e.listeners.add(V),e.latest&&V(e.latest),()=>{e.listeners.delete(V),e.listeners.size||(L.delete(H),e.close())}}var i5=class{constructor(H,V){this.connection=H;this.place=V;H.addEventListener("ready",this.subscribe),H.addEventListener("disconnected",this.forget),H.connected&&this.subscribe()}connection;place;listeners=new Set;latest;attempt=0;unsubscribe;retry;grace;close(){this.connection.removeEventListener("ready",this.subscribe),this.connection.removeEventListener("disconnected",this.forget),this.unsubscribe?.().catch(c3),this.forget(),clearTimeout(this.grace)}forget=()=>{this.attempt++,this.unsubscribe=void 0,clearTimeout(this.retry)};subscribe=async()=>{let H=++this.attempt;try{let V=await this.connection.subscribeMessage(this.receive,{type:`${X}/subscribe`,place:this.place},{resubscribe:!1});H===this.attempt?this.unsubscribe=V:V().catch(c3)}catch{let V=await this.whyAbsent();if(H!==this.attempt)return;this.receive(V),this.retry=setTimeout(this.subscribe,A4)}};async whyAbsent(){let H=await n2(this.connection).catch(()=>{});if(!H)return{state:"starting"};if(!this.place)return{state:"home",places:H.map(u3)};let V=H.find(({entry_id:L})=>L===this.place);return V?u3(V):{state:"missing"}}receive=H=>{H.state==="starting"&&this.latest?.state==="running"?this.grace??=setTimeout(()=>this.publish(H),n4):this.publish(H)};publish(H){clearTimeout(this.grace),this.grace=void 0,this.latest=H;for(let V of this.listeners)V(H)}};function u3({disabled_by:C,title:H}){return{state:C?"disabled":"starting",name:H}}function c3(){}var S3={_note:"Machine-translated from en.json. Corrections are welcome.","picker.description":"Vorhersage f\xFCr deine eigenen Sensoren: die n\xE4chsten 24 Stunden, die Bilanz und der Ausblick.","view.forecast":"Vorhersage","view.track_record":"Bilanz","view.outlook":"Ausblick","view.compact":"Kompakt","view.home":"Ganzes Zuhause","target.temperature":"Temperatur","target.humidity":"Luftfeuchte","target.pressure":"Luftdruck","option.place":"Ort","option.name":"Name","option.view":"Ansicht","option.target":"Messgr\xF6\xDFe","option.provider":"Vorhersage des Wetterdienstes zeigen","option.hours":"Vorhersagen erstellt","option.days":"Tage voraus","error.choice":"{option} muss einer dieser Werte sein: {values}","error.text":"{option} muss Text sein","unit.minutes":"{minutes} min","unit.hours":"{hours} h","unit.days":"{days} Tage","chart.now":"Jetzt","chart.range":"{lower} bis {upper}","series.measured":"Gemessen","series.forecast":"Vorhersage","series.low":"Tiefstwert in 24 Std.","series.high":"H\xF6chstwert in 24 Std.","series.next_low":"N\xE4chster Tiefstwert","series.next_high":"N\xE4chster H\xF6chstwert","series.replayed":"Nachgerechnet","series.provider":"Wetterdienst","series.normal":"Normal","series.daily_mean":"Tagesmittel","series.range":"Band","series.band":"{confidence}-Band","forecast.steady":"Gleichbleibend um {value}.","forecast.low":"Sinkt auf {value} gegen {time}.","forecast.low_tomorrow":"Sinkt auf {value} morgen gegen {time}.","forecast.high":"Steigt auf {value} gegen {time}.","forecast.high_tomorrow":"Steigt auf {value} morgen gegen {time}.","forecast.tomorrow":"morgen {time}","watch.state":"{name}: {state}","watch.happening":"jetzt","watch.unknown":"unbekannt","watch.blind":"{name} kann bis dahin nicht warnen.","record.before":"{hours} h vorher","record.error":"Im Mittel {error} daneben, {hours} Stunden voraus.","record.early":"F\xFCr ein Urteil sind noch zu wenige Vorhersagen gepr\xFCft.","record.persistence_better":"{share} weniger Fehler als die Annahme, nichts \xE4ndere sich.","record.persistence_same":"Nicht besser als die Annahme, nichts \xE4ndere sich.","record.persistence_worse":"{share} mehr Fehler als die Annahme, nichts \xE4ndere sich.","record.provider_better":"{share} weniger Fehler als der Wetterdienst.","record.provider_same":"Etwa so gut wie der Wetterdienst.","record.provider_worse":"{share} mehr Fehler als der Wetterdienst.","record.provider_early":"F\xFCr einen Vergleich mit dem Wetterdienst ist es zu fr\xFCh.","record.provider_hours":"In den Stunden, die auch der Wetterdienst vorhersagte","record.errors":"Mittlerer Fehler nach Vorlauf ({unit})","record.coverage":"Das Band hielt in {share} der F\xE4lle","record.aim":"Ziel: {share}","record.members":"Worauf die Vorhersage beruht","record.live":"Gepr\xFCfte Vorhersagen: {count}, jede so, wie sie damals gezeigt wurde.","record.replayed":"Gepr\xFCfte Vorhersagen: {count}, ohne Vorwissen aus dem Verlauf nachgerechnet.","record.renewed":"Diese Werte werden alle vier Stunden erneuert.","record.none":"Noch nichts zu pr\xFCfen","record.none_text":"Eine Vorhersage f\xFCr {hours} Stunden l\xE4sst sich pr\xFCfen, sobald diese vergangen sind.","rival.ours":"Weatherglass","rival.persistence":"Unver\xE4ndert","rival.provider":"Wetterdienst","member.persistence":"Unver\xE4ndert","member.climatology":"Der \xFCbliche Tag","member.setpoint":"Thermostat","member.prior":"Andere Orte","member.learned":"Hier gelernt","member.provider":"Wetterdienst, korrigiert","outlook.normal":"N\xE4chste {days} Tage: etwa normal.","outlook.above":"N\xE4chste {days} Tage: {difference} \xFCber normal.","outlook.below":"N\xE4chste {days} Tage: {difference} unter normal.","outlook.above_temperature":"N\xE4chste {days} Tage: {difference} w\xE4rmer als normal.","outlook.below_temperature":"N\xE4chste {days} Tage: {difference} k\xE4lter als normal.","outlook.skill":"Bis Tag {days} nachweislich besser als der Normalwert. Danach nur ein Anhalt f\xFCr die Jahreszeit.","outlook.no_skill":"Hier noch nicht nachweislich besser als der Normalwert. Nur ein Anhalt f\xFCr die Jahreszeit.","outlook.skill_ends":"Bis hier belegt","outlook.unproven":"Ab hier nicht belegt","outlook.typical_seasons":"Der Normalwert stammt von \xE4hnlichen Orten, bis dieser l\xE4nger gemessen ist.","outlook.part_of_a_year":"F\xFCr hier noch nicht gemessene Jahreszeiten stammt der Normalwert von \xE4hnlichen Orten.","outlook.none":"Noch kein Ausblick","outlook.none_text":"Er erscheint um Mitternacht, sobald ein ganzer Tag gemessen ist.","learning.short":"Lernt","learning.title":"Lernt noch: {progress}","learning.text":"In den ersten vier Tagen ist die Vorhersage grob.","stale.title":"Kein Messwert","stale.since":"Kein Messwert von {name} seit {since}","stale.never":"Kein Messwert von {name}","stale.text":"Die Vorhersage kehrt mit dem Sensor zur\xFCck.","doubt.title":"Wert fraglich","doubt.since":"Fragliche Werte von {name} seit {since}","doubt.text":"Der Sensor meldet {value}, was nach einem Fehler aussieht. Die Vorhersage kehrt zur\xFCck, sobald die Werte plausibel sind.","no_sensor.temperature":"Kein Temperatursensor","no_sensor.humidity":"Kein Feuchtesensor","no_sensor.pressure":"Kein Drucksensor","no_sensor.text":"Konfiguriere {name} in den Einstellungen unter Ger\xE4te & Dienste neu, um einen hinzuzuf\xFCgen.","unset.title":"W\xE4hle einen Ort","unset.text":"F\xFCge in den Einstellungen unter Ger\xE4te & Dienste einen Ort hinzu und w\xE4hle ihn im Editor dieser Karte.","home.none":"Noch keine Orte","home.none_text":"F\xFCge in den Einstellungen unter Ger\xE4te & Dienste einen Ort hinzu.","missing.title":"Ort gel\xF6scht","missing.text":"Den Ort dieser Karte gibt es nicht mehr. Bearbeite die Karte, um einen anderen zu w\xE4hlen.","disabled.title":"Ort deaktiviert","disabled.text":"Aktiviere {name} in den Einstellungen unter Ger\xE4te & Dienste.","failed.title":"Start fehlgeschlagen","failed.text":"Das Protokoll von Home Assistant nennt den Grund, warum {name} nicht startet.","starting.title":"Startet","starting.text":"{name} holt den Verlauf nach."};var o5={"picker.description":"Your own sensors, forecast: the next 24 hours, the track record and the outlook.","view.forecast":"Forecast","view.track_record":"Track record","view.outlook":"Outlook","view.compact":"Compact","view.home":"Whole home","target.temperature":"Temperature","target.humidity":"Humidity","target.pressure":"Pressure","option.place":"Place","option.name":"Name","option.view":"View","option.target":"Measurement","option.provider":"Show the weather provider's forecast","option.hours":"Forecasts made","option.days":"Days ahead","error.choice":"{option} must be one of: {values}","error.text":"{option} must be text","unit.minutes":"{minutes} min","unit.hours":"{hours} h","unit.days":"{days} days","chart.now":"Now","chart.range":"{lower} to {upper}","series.measured":"Measured","series.forecast":"Forecast","series.low":"Lowest in 24 h","series.high":"Highest in 24 h","series.next_low":"Next low","series.next_high":"Next high","series.replayed":"Replayed","series.provider":"Provider","series.normal":"Normal","series.daily_mean":"Daily mean","series.range":"Band","series.band":"{confidence} band","forecast.steady":"Steady near {value}.","forecast.low":"Down to {value} around {time}.","forecast.low_tomorrow":"Down to {value} around {time} tomorrow.","forecast.high":"Up to {value} around {time}.","forecast.high_tomorrow":"Up to {value} around {time} tomorrow.","forecast.tomorrow":"{time} tomorrow","watch.state":"{name}: {state}","watch.happening":"now","watch.unknown":"unknown","watch.blind":"{name} cannot warn you until then.","record.before":"{hours} h before","record.error":"Typically {error} off, {hours} hours ahead.","record.early":"Too few forecasts have been checked to judge by.","record.persistence_better":"{share} less error than assuming no change.","record.persistence_same":"No better than assuming no change.","record.persistence_worse":"{share} more error than assuming no change.","record.provider_better":"{share} less error than the provider.","record.provider_same":"About as good as the provider.","record.provider_worse":"{share} more error than the provider.","record.provider_early":"Too early to compare with the provider.","record.provider_hours":"In the hours that the provider forecast too","record.errors":"Typical error by time ahead ({unit})","record.coverage":"The band held {share} of the time","record.aim":"Aim: {share}","record.members":"What the forecast relies on","record.live":"Forecasts checked: {count}, each as it was shown at the time.","record.replayed":"Forecasts checked: {count}, replayed from history without looking ahead.","record.renewed":"These scores are renewed every four hours.","record.none":"Nothing to check yet","record.none_text":"A forecast for {hours} hours ahead can be checked once those hours have passed.","rival.ours":"Weatherglass","rival.persistence":"No change","rival.provider":"Provider","member.persistence":"No change","member.climatology":"The usual day","member.setpoint":"Thermostat","member.prior":"Other places","member.learned":"Learned here","member.provider":"Provider, corrected","outlook.normal":"Next {days} days: close to normal.","outlook.above":"Next {days} days: {difference} above normal.","outlook.below":"Next {days} days: {difference} below normal.","outlook.above_temperature":"Next {days} days: {difference} warmer than normal.","outlook.below_temperature":"Next {days} days: {difference} colder than normal.","outlook.skill":"Has beaten the normal up to day {days}. Beyond that, take it as a guide to the season.","outlook.no_skill":"Has not yet beaten the normal here. Take it as a guide to the season.","outlook.skill_ends":"Proven up to here","outlook.unproven":"Not proven from here","outlook.typical_seasons":"The normal comes from similar places, until this one has a longer record.","outlook.part_of_a_year":"For seasons not yet measured here, the normal comes from similar places.","outlook.none":"No outlook yet","outlook.none_text":"It appears at midnight, once a whole day has been measured.","learning.short":"Learning","learning.title":"Still learning: {progress}","learning.text":"The forecast is rough for the first four days.","stale.title":"No reading","stale.since":"No reading from {name} since {since}","stale.never":"No reading from {name}","stale.text":"The forecast comes back when the sensor does.","doubt.title":"Odd reading","doubt.since":"Odd readings from {name} since {since}","doubt.text":"It sends {value}, which looks like a fault. The forecast comes back when its readings make sense.","no_sensor.temperature":"No temperature sensor","no_sensor.humidity":"No humidity sensor","no_sensor.pressure":"No pressure sensor","no_sensor.text":"To add one, reconfigure {name} in Settings, under Devices & services.","unset.title":"Choose a place","unset.text":"Add a place in Settings, under Devices & services, then choose it in this card's editor.","home.none":"No places yet","home.none_text":"Add a place in Settings, under Devices & services.","missing.title":"Place deleted","missing.text":"This card's place no longer exists. Edit the card to choose another.","disabled.title":"Place disabled","disabled.text":"Enable {name} in Settings, under Devices & services.","failed.title":"Could not start","failed.text":"Home Assistant's log says why {name} could not be set up.","starting.title":"Starting","starting.text":"{name} is catching up on its history."};var h3={_note:"Machine-translated from en.json. Corrections are welcome.","picker.description":"La previsi\xF3n de tus propios sensores: las pr\xF3ximas 24 horas, el historial y la tendencia.","view.forecast":"Previsi\xF3n","view.track_record":"Historial de aciertos","view.outlook":"Tendencia","view.compact":"Compacta","view.home":"Toda la casa","target.temperature":"Temperatura","target.humidity":"Humedad","target.pressure":"Presi\xF3n","option.place":"Lugar","option.name":"Nombre","option.view":"Vista","option.target":"Magnitud","option.provider":"Mostrar la previsi\xF3n del proveedor","option.hours":"Previsiones hechas","option.days":"D\xEDas por delante","error.choice":"{option} debe ser uno de: {values}","error.text":"{option} debe ser texto","unit.minutes":"{minutes} min","unit.hours":"{hours} h","unit.days":"{days} d\xEDas","chart.now":"Ahora","chart.range":"{lower} a {upper}","series.measured":"Medido","series.forecast":"Previsi\xF3n","series.low":"M\xEDnima en 24 h","series.high":"M\xE1xima en 24 h","series.next_low":"Pr\xF3xima m\xEDnima","series.next_high":"Pr\xF3xima m\xE1xima","series.replayed":"Recalculado","series.provider":"Proveedor","series.normal":"Normal","series.daily_mean":"Media diaria","series.range":"Banda","series.band":"Banda del {confidence}","forecast.steady":"Estable en torno a {value}.","forecast.low":"Baja a {value} sobre las {time}.","forecast.low_tomorrow":"Baja a {value} ma\xF1ana sobre las {time}.","forecast.high":"Sube a {value} sobre las {time}.","forecast.high_tomorrow":"Sube a {value} ma\xF1ana sobre las {time}.","forecast.tomorrow":"ma\xF1ana {time}","watch.state":"{name}: {state}","watch.happening":"ahora","watch.unknown":"desconocido","watch.blind":"{name} no puede avisarte hasta entonces.","record.before":"{hours} h antes","record.error":"Error medio de {error} a {hours} horas.","record.early":"A\xFAn hay pocas previsiones comprobadas para juzgar.","record.persistence_better":"Un {share} menos de error que suponer que nada cambia.","record.persistence_same":"No mejora a suponer que nada cambia.","record.persistence_worse":"Un {share} m\xE1s de error que suponer que nada cambia.","record.provider_better":"Un {share} menos de error que el proveedor.","record.provider_same":"M\xE1s o menos como el proveedor.","record.provider_worse":"Un {share} m\xE1s de error que el proveedor.","record.provider_early":"Es pronto para comparar con el proveedor.","record.provider_hours":"En las horas que tambi\xE9n previ\xF3 el proveedor","record.errors":"Error medio seg\xFAn la antelaci\xF3n ({unit})","record.coverage":"La banda acert\xF3 el {share} de las veces","record.aim":"Objetivo: {share}","record.members":"En qu\xE9 se basa la previsi\xF3n","record.live":"Previsiones comprobadas: {count}, tal como se mostraron.","record.replayed":"Previsiones comprobadas: {count}, recalculadas del historial sin conocer el futuro.","record.renewed":"Estas cifras se renuevan cada cuatro horas.","record.none":"A\xFAn no hay nada que comprobar","record.none_text":"Una previsi\xF3n a {hours} horas se comprueba cuando han pasado esas horas.","rival.ours":"Weatherglass","rival.persistence":"Sin cambios","rival.provider":"Proveedor","member.persistence":"Sin cambios","member.climatology":"El d\xEDa habitual","member.setpoint":"Termostato","member.prior":"Otros lugares","member.learned":"Aprendido aqu\xED","member.provider":"Proveedor, corregido","outlook.normal":"Pr\xF3ximos {days} d\xEDas: cerca de lo normal.","outlook.above":"Pr\xF3ximos {days} d\xEDas: {difference} sobre lo normal.","outlook.below":"Pr\xF3ximos {days} d\xEDas: {difference} bajo lo normal.","outlook.above_temperature":"Pr\xF3ximos {days} d\xEDas: {difference} m\xE1s c\xE1lido de lo normal.","outlook.below_temperature":"Pr\xF3ximos {days} d\xEDas: {difference} m\xE1s fr\xEDo de lo normal.","outlook.skill":"Ha superado a lo normal hasta el d\xEDa {days}. Despu\xE9s, solo orienta sobre la estaci\xF3n.","outlook.no_skill":"A\xFAn no ha superado a lo normal aqu\xED. Solo orienta sobre la estaci\xF3n.","outlook.skill_ends":"Probado hasta aqu\xED","outlook.unproven":"Sin probar desde aqu\xED","outlook.typical_seasons":"Lo normal procede de lugares parecidos, hasta que haya m\xE1s historial.","outlook.part_of_a_year":"En las estaciones a\xFAn no medidas aqu\xED, lo normal procede de lugares parecidos.","outlook.none":"A\xFAn no hay tendencia","outlook.none_text":"Aparece a medianoche, cuando se ha medido un d\xEDa entero.","learning.short":"Aprendiendo","learning.title":"A\xFAn aprendiendo: {progress}","learning.text":"La previsi\xF3n es aproximada los primeros cuatro d\xEDas.","stale.title":"Sin lectura","stale.since":"Sin lectura de {name} desde {since}","stale.never":"Sin lectura de {name}","stale.text":"La previsi\xF3n volver\xE1 cuando vuelva el sensor.","doubt.title":"Lectura dudosa","doubt.since":"Lecturas dudosas de {name} desde {since}","doubt.text":"Env\xEDa {value}, lo que parece un fallo. La previsi\xF3n volver\xE1 cuando sus lecturas tengan sentido.","no_sensor.temperature":"Sin sensor de temperatura","no_sensor.humidity":"Sin sensor de humedad","no_sensor.pressure":"Sin sensor de presi\xF3n","no_sensor.text":"Para a\xF1adir uno, reconfigura {name} en Ajustes, en Dispositivos y servicios.","unset.title":"Elige un lugar","unset.text":"A\xF1ade un lugar en Ajustes, en Dispositivos y servicios, y el\xEDgelo en el editor de esta tarjeta.","home.none":"A\xFAn no hay lugares","home.none_text":"A\xF1ade un lugar en Ajustes, en Dispositivos y servicios.","missing.title":"Lugar eliminado","missing.text":"El lugar de esta tarjeta ya no existe. Edita la tarjeta para elegir otro.","disabled.title":"Lugar deshabilitado","disabled.text":"Habilita {name} en Ajustes, en Dispositivos y servicios.","failed.title":"No se pudo iniciar","failed.text":"El registro de Home Assistant indica por qu\xE9 {name} no se inici\xF3.","starting.title":"Iniciando","starting.text":"{name} se est\xE1 poniendo al d\xEDa."};var f3={_note:"Machine-translated from en.json. Corrections are welcome.","picker.description":"La pr\xE9vision de vos propres capteurs\xA0: les 24 prochaines heures, le bilan et la tendance.","view.forecast":"Pr\xE9vision","view.track_record":"Bilan","view.outlook":"Tendance","view.compact":"Compacte","view.home":"Toute la maison","target.temperature":"Temp\xE9rature","target.humidity":"Humidit\xE9","target.pressure":"Pression","option.place":"Lieu","option.name":"Nom","option.view":"Vue","option.target":"Mesure","option.provider":"Afficher la pr\xE9vision du service m\xE9t\xE9o","option.hours":"Pr\xE9visions faites","option.days":"Jours \xE0 venir","error.choice":"{option} doit valoir\xA0: {values}","error.text":"{option} doit \xEAtre du texte","unit.minutes":"{minutes} min","unit.hours":"{hours} h","unit.days":"{days} jours","chart.now":"Maintenant","chart.range":"{lower} \xE0 {upper}","series.measured":"Mesur\xE9","series.forecast":"Pr\xE9vision","series.low":"Minimum sur 24 h","series.high":"Maximum sur 24 h","series.next_low":"Prochain minimum","series.next_high":"Prochain maximum","series.replayed":"Rejou\xE9","series.provider":"Service m\xE9t\xE9o","series.normal":"Normale","series.daily_mean":"Moyenne du jour","series.range":"Plage","series.band":"Plage \xE0 {confidence}","forecast.steady":"Stable autour de {value}.","forecast.low":"Baisse \xE0 {value} vers {time}.","forecast.low_tomorrow":"Baisse \xE0 {value} demain vers {time}.","forecast.high":"Monte \xE0 {value} vers {time}.","forecast.high_tomorrow":"Monte \xE0 {value} demain vers {time}.","forecast.tomorrow":"demain {time}","watch.state":"{name} : {state}","watch.happening":"en cours","watch.unknown":"inconnu","watch.blind":"{name} ne peut pas vous alerter d'ici l\xE0.","record.before":"{hours} h avant","record.error":"\xC9cart moyen de {error} \xE0 {hours} heures.","record.early":"Trop peu de pr\xE9visions ont \xE9t\xE9 v\xE9rifi\xE9es pour juger.","record.persistence_better":"{share} d'erreur en moins qu'en supposant que rien ne change.","record.persistence_same":"Pas mieux qu'en supposant que rien ne change.","record.persistence_worse":"{share} d'erreur en plus qu'en supposant que rien ne change.","record.provider_better":"{share} d'erreur en moins que le service m\xE9t\xE9o.","record.provider_same":"\xC0 peu pr\xE8s comme le service m\xE9t\xE9o.","record.provider_worse":"{share} d'erreur en plus que le service m\xE9t\xE9o.","record.provider_early":"Trop t\xF4t pour comparer au service m\xE9t\xE9o.","record.provider_hours":"Sur les heures aussi pr\xE9vues par le service m\xE9t\xE9o","record.errors":"\xC9cart moyen selon l'\xE9ch\xE9ance ({unit})","record.coverage":"La plage a tenu dans {share} des cas","record.aim":"Objectif\xA0: {share}","record.members":"Sur quoi repose la pr\xE9vision","record.live":"Pr\xE9visions v\xE9rifi\xE9es\xA0: {count}, telles qu'affich\xE9es \xE0 l'\xE9poque.","record.replayed":"Pr\xE9visions v\xE9rifi\xE9es\xA0: {count}, rejou\xE9es sur l'historique sans conna\xEEtre la suite.","record.renewed":"Ces scores sont renouvel\xE9s toutes les quatre heures.","record.none":"Rien \xE0 v\xE9rifier pour l'instant","record.none_text":"Une pr\xE9vision \xE0 {hours} heures se v\xE9rifie une fois ces heures \xE9coul\xE9es.","rival.ours":"Weatherglass","rival.persistence":"Inchang\xE9","rival.provider":"Service m\xE9t\xE9o","member.persistence":"Inchang\xE9","member.climatology":"Journ\xE9e habituelle","member.setpoint":"Thermostat","member.prior":"Autres lieux","member.learned":"Appris ici","member.provider":"Service m\xE9t\xE9o, corrig\xE9","outlook.normal":"{days} prochains jours\xA0: proche de la normale.","outlook.above":"{days} prochains jours\xA0: {difference} au-dessus de la normale.","outlook.below":"{days} prochains jours\xA0: {difference} sous la normale.","outlook.above_temperature":"{days} prochains jours\xA0: {difference} plus chaud que la normale.","outlook.below_temperature":"{days} prochains jours\xA0: {difference} plus froid que la normale.","outlook.skill":"Meilleure que la normale jusqu'au jour {days}. Au-del\xE0, un simple rep\xE8re de saison.","outlook.no_skill":"Pas encore meilleure que la normale ici. Un simple rep\xE8re de saison.","outlook.skill_ends":"Prouv\xE9 jusqu'ici","outlook.unproven":"Non prouv\xE9 d\xE8s ici","outlook.typical_seasons":"La normale vient de lieux semblables, en attendant un historique plus long.","outlook.part_of_a_year":"Pour les saisons pas encore mesur\xE9es ici, la normale vient de lieux semblables.","outlook.none":"Pas encore de tendance","outlook.none_text":"Elle para\xEEt \xE0 minuit, d\xE8s qu'une journ\xE9e enti\xE8re a \xE9t\xE9 mesur\xE9e.","learning.short":"Apprentissage","learning.title":"En apprentissage\xA0: {progress}","learning.text":"La pr\xE9vision est approximative les quatre premiers jours.","stale.title":"Aucune mesure","stale.since":"Aucune mesure de {name} depuis {since}","stale.never":"Aucune mesure de {name}","stale.text":"La pr\xE9vision reviendra avec le capteur.","doubt.title":"Mesure douteuse","doubt.since":"Mesures douteuses de {name} depuis {since}","doubt.text":"Il envoie {value}, ce qui ressemble \xE0 une panne. La pr\xE9vision reviendra quand ses mesures seront plausibles.","no_sensor.temperature":"Pas de capteur de temp\xE9rature","no_sensor.humidity":"Pas de capteur d'humidit\xE9","no_sensor.pressure":"Pas de capteur de pression","no_sensor.text":"Pour en ajouter un, reconfigurez {name} dans Param\xE8tres, sous Appareils et services.","unset.title":"Choisissez un lieu","unset.text":"Ajoutez un lieu dans Param\xE8tres, sous Appareils et services, puis choisissez-le dans l'\xE9diteur de cette carte.","home.none":"Aucun lieu pour le moment","home.none_text":"Ajoutez un lieu dans Param\xE8tres, sous Appareils et services.","missing.title":"Lieu supprim\xE9","missing.text":"Le lieu de cette carte n'existe plus. Modifiez la carte pour en choisir un autre.","disabled.title":"Lieu d\xE9sactiv\xE9","disabled.text":"Activez {name} dans Param\xE8tres, sous Appareils et services.","failed.title":"\xC9chec du d\xE9marrage","failed.text":"Le journal de Home Assistant indique pourquoi {name} n'a pas d\xE9marr\xE9.","starting.title":"D\xE9marrage","starting.text":"{name} rattrape son historique."};var g3={_note:"Machine-translated from en.json. Corrections are welcome.","picker.description":"De verwachting voor je eigen sensoren: de komende 24 uur, de prestaties en de vooruitzichten.","view.forecast":"Verwachting","view.track_record":"Prestaties","view.outlook":"Vooruitzichten","view.compact":"Compact","view.home":"Hele huis","target.temperature":"Temperatuur","target.humidity":"Vochtigheid","target.pressure":"Luchtdruk","option.place":"Plek","option.name":"Naam","option.view":"Weergave","option.target":"Meting","option.provider":"Verwachting van de weerdienst tonen","option.hours":"Verwachtingen gemaakt","option.days":"Dagen vooruit","error.choice":"{option} moet een van deze zijn: {values}","error.text":"{option} moet tekst zijn","unit.minutes":"{minutes} min","unit.hours":"{hours} u","unit.days":"{days} dagen","chart.now":"Nu","chart.range":"{lower} tot {upper}","series.measured":"Gemeten","series.forecast":"Verwachting","series.low":"Laagste in 24 uur","series.high":"Hoogste in 24 uur","series.next_low":"Volgend minimum","series.next_high":"Volgend maximum","series.replayed":"Nagerekend","series.provider":"Weerdienst","series.normal":"Normaal","series.daily_mean":"Daggemiddelde","series.range":"Marge","series.band":"{confidence}-marge","forecast.steady":"Stabiel rond {value}.","forecast.low":"Daalt naar {value} rond {time}.","forecast.low_tomorrow":"Daalt naar {value} morgen rond {time}.","forecast.high":"Stijgt naar {value} rond {time}.","forecast.high_tomorrow":"Stijgt naar {value} morgen rond {time}.","forecast.tomorrow":"morgen {time}","watch.state":"{name}: {state}","watch.happening":"nu","watch.unknown":"onbekend","watch.blind":"{name} kan tot dan niet waarschuwen.","record.before":"{hours} u eerder","record.error":"Gemiddeld {error} ernaast, {hours} uur vooruit.","record.early":"Er zijn nog te weinig verwachtingen getoetst voor een oordeel.","record.persistence_better":"{share} minder fout dan aannemen dat niets verandert.","record.persistence_same":"Niet beter dan aannemen dat niets verandert.","record.persistence_worse":"{share} meer fout dan aannemen dat niets verandert.","record.provider_better":"{share} minder fout dan de weerdienst.","record.provider_same":"Ongeveer even goed als de weerdienst.","record.provider_worse":"{share} meer fout dan de weerdienst.","record.provider_early":"Te vroeg om met de weerdienst te vergelijken.","record.provider_hours":"In de uren die ook de weerdienst voorspelde","record.errors":"Gemiddelde fout per termijn ({unit})","record.coverage":"De marge klopte in {share} van de gevallen","record.aim":"Doel: {share}","record.members":"Waar de verwachting op steunt","record.live":"Getoetste verwachtingen: {count}, zoals ze toen zijn getoond.","record.replayed":"Getoetste verwachtingen: {count}, zonder voorkennis nagerekend uit de geschiedenis.","record.renewed":"Deze scores worden elke vier uur vernieuwd.","record.none":"Nog niets te toetsen","record.none_text":"Een verwachting voor {hours} uur vooruit is te toetsen zodra die uren voorbij zijn.","rival.ours":"Weatherglass","rival.persistence":"Ongewijzigd","rival.provider":"Weerdienst","member.persistence":"Ongewijzigd","member.climatology":"De gewone dag","member.setpoint":"Thermostaat","member.prior":"Andere plekken","member.learned":"Hier geleerd","member.provider":"Weerdienst, gecorrigeerd","outlook.normal":"Komende {days} dagen: ongeveer normaal.","outlook.above":"Komende {days} dagen: {difference} boven normaal.","outlook.below":"Komende {days} dagen: {difference} onder normaal.","outlook.above_temperature":"Komende {days} dagen: {difference} warmer dan normaal.","outlook.below_temperature":"Komende {days} dagen: {difference} kouder dan normaal.","outlook.skill":"Tot dag {days} aantoonbaar beter dan normaal. Daarna alleen een indruk van het seizoen.","outlook.no_skill":"Hier nog niet aantoonbaar beter dan normaal. Alleen een indruk van het seizoen.","outlook.skill_ends":"Bewezen tot hier","outlook.unproven":"Vanaf hier onbewezen","outlook.typical_seasons":"Het normaal komt van vergelijkbare plekken, tot er hier langer is gemeten.","outlook.part_of_a_year":"Voor seizoenen die hier nog niet zijn gemeten, komt het normaal van vergelijkbare plekken.","outlook.none":"Nog geen vooruitzichten","outlook.none_text":"Ze verschijnen om middernacht, zodra een hele dag is gemeten.","learning.short":"Leert","learning.title":"Leert nog: {progress}","learning.text":"De eerste vier dagen is de verwachting grof.","stale.title":"Geen meting","stale.since":"Geen meting van {name} sinds {since}","stale.never":"Geen meting van {name}","stale.text":"De verwachting komt terug zodra de sensor dat doet.","doubt.title":"Vreemde meting","doubt.since":"Vreemde metingen van {name} sinds {since}","doubt.text":"De sensor meldt {value}, wat op een storing lijkt. De verwachting komt terug zodra de metingen aannemelijk zijn.","no_sensor.temperature":"Geen temperatuursensor","no_sensor.humidity":"Geen vochtsensor","no_sensor.pressure":"Geen druksensor","no_sensor.text":"Configureer {name} opnieuw in Instellingen, onder Apparaten & diensten, om er een toe te voegen.","unset.title":"Kies een plek","unset.text":"Voeg een plek toe in Instellingen, onder Apparaten & diensten, en kies die in de editor van deze kaart.","home.none":"Nog geen plekken","home.none_text":"Voeg een plek toe in Instellingen, onder Apparaten & diensten.","missing.title":"Plek verwijderd","missing.text":"De plek van deze kaart bestaat niet meer. Bewerk de kaart om een andere te kiezen.","disabled.title":"Plek uitgeschakeld","disabled.text":"Schakel {name} in via Instellingen, onder Apparaten & diensten.","failed.title":"Starten mislukt","failed.text":"In het logboek van Home Assistant staat waarom {name} niet is gestart.","starting.title":"Bezig met starten","starting.text":"{name} haalt de geschiedenis in."};var x4={de:S3,en:o5,es:h3,fr:f3,nl:g3},F=class C{strings;constructor(H){this.strings=x4[H.replace(/-.*/,"")]??o5}static ofPage(){return new C(document.documentElement.lang)}has(H){return H in this.strings}say(H,V={}){return this.strings[H].replace(/\{(\w+)\}/g,(L,e)=>String(V[e]))}};var s4={comma_decimal:"en-US",decimal_comma:"de",space_comma:"fr",quote_decimal:"de-CH",none:"en-US"},u4=/^(cs|de|fi|fr|sk|sv)\b/,c4={"%":0,inHg:2},Z4=1e3,O3={time:{hour:"numeric",minute:"2-digit"},hour:{hour:"numeric"},weekday:{weekday:"short"},moment:{weekday:"short",hour:"numeric",minute:"2-digit"},dated:{day:"numeric",month:"short",hour:"numeric",minute:"2-digit"},date:{day:"numeric",month:"short",timeZone:"UTC"},day:{weekday:"short",day:"numeric",month:"short",timeZone:"UTC"}};function s1(C){return c4[C]??1}var p2=class C extends F{constructor(V,L){super(V.language);this.locale=V;this.serverZone=L;let e=V.time_format,r=new Intl.DateTimeFormat(e==="system"?void 0:V.language,{hour:"numeric"});this.twelveHours=e==="12"||e!=="24"&&!!r.resolvedOptions().hour12,this.timeZone=V.time_zone==="server"?L:void 0,this.wallClock=new Intl.DateTimeFormat("en-GB",{timeStyle:"short",timeZone:this.timeZone})}locale;serverZone;static latest;numbers=[];dates={};minutes=new Map;wallClock;timeZone;twelveHours;static of(V,L){return(C.latest?.locale!==V||C.latest.serverZone!==L)&&(C.latest=new C(V,L)),C.latest}number(V,L=0){let{number_format:e,language:r}=this.locale;return this.numbers[L]??=new Intl.NumberFormat(e==="system"?void 0:s4[e]??r,{minimumFractionDigits:L,maximumFractionDigits:L,useGrouping:e!=="none"}),this.numbers[L].format(Number(V.toFixed(L))+0)}quantity(V,L,e=s1(L)){let r=L==="%"&&!u4.test(this.locale.language);return`${this.number(V,e)}${r?"":"\xA0"}${L}`}percent(V){return this.quantity(V,"%")}time(V,L="time"){let e=L==="hour"&&!this.twelveHours?"time":L;return this.dates[e]??=new Intl.DateTimeFormat(this.locale.language,{timeZone:this.timeZone,hourCycle:this.twelveHours?"h12":"h23",...O3[e],..."hour"in O3[e]&&!this.twelveHours&&{hour:"2-digit"}}),this.dates[e].format(V*1e3)}minuteOfDay(V){let L=this.minutes.get(V);if(L===void 0){let[e,r]=this.wallClock.format(V*1e3).split(":");L=60*Number(e)+Number(r),this.minutes.size>Z4&&this.minutes.clear(),this.minutes.set(V,L)}return L}};var y3=T`
  button {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }
  button:focus-visible {
    outline: 2px solid var(--primary-color);
    outline-offset: -2px;
  }
  .buttons {
    display: flex;
  }
  .buttons button {
    transition: background-color 0.15s;
  }
  @media (hover: hover) {
    .buttons button:hover {
      background: var(--wash);
    }
  }
  .card .buttons button[aria-pressed="true"] {
    background: var(--tint);
    color: var(--primary-text-color);
  }
  .views {
    margin-inline-end: -4px;
    color: var(--secondary-text-color);
  }
  .views button {
    display: grid;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: 50%;
  }
  .views .icon {
    width: 20px;
    height: 20px;
  }
  .tabs {
    border-radius: 12px;
    background: var(--wash);
  }
  .tabs button {
    flex: 1;
    min-width: 0;
    padding: 6px 2px;
    border-radius: inherit;
  }
  .tabs button > * {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .tabs b {
    font-size: var(--ha-font-size-l, 16px);
    line-height: 1.25;
  }
  @container (width < 300px) {
    .tabs b {
      font-size: inherit;
    }
  }
  .tabs [aria-pressed="true"] small {
    color: inherit;
  }
  .chips {
    flex-wrap: wrap;
    gap: 6px;
    color: var(--secondary-text-color);
    font-size: var(--ha-font-size-s, 12px);
  }
  .chips button {
    height: 32px;
    padding: 0 10px;
    border: 1px solid var(--divider-color);
    border-radius: 16px;
  }
  .chips [aria-pressed="true"] {
    border-color: transparent;
  }
`;var k3=T`
  :host {
    display: block;
    height: 100%;
  }
  ha-card {
    height: 100%;
  }
  .card {
    --surface: var(--ha-card-background, var(--card-background-color));
    --accent: var(--primary-color);
    /* Mixing in the text's colour darkens these on a light theme and lightens them on a dark one. */
    --amber-ink: color-mix(in srgb, var(--orange-color, #ff9800) 82%, var(--primary-text-color));
    --red-ink: color-mix(in srgb, var(--error-color, #db4437) 75%, var(--primary-text-color));
    --wash: color-mix(in srgb, var(--primary-text-color) 6%, transparent);
    --tint: color-mix(in srgb, var(--accent) 18%, transparent);
    container-type: inline-size;
    display: flex;
    flex-direction: column;
    gap: 12px;
    box-sizing: border-box;
    height: 100%;
    padding: 12px 16px 16px;
    overflow: hidden auto;
    font-size: var(--ha-font-size-m, 14px);
    line-height: 1.4;
  }
  .card > * {
    flex: none;
  }
  .card:not(.compact-view, :has(*)) {
    min-height: 380px;
  }
  .humidity {
    --accent: color-mix(in srgb, var(--teal-color, #009688) 88%, var(--primary-text-color));
  }
  .pressure {
    --accent: var(--purple-color, #926bc7);
  }

  h2,
  h3,
  p {
    margin: 0;
  }
  b {
    font-weight: 500;
  }
  small,
  .detail,
  .note,
  .legend {
    color: var(--secondary-text-color);
  }
  small,
  .note,
  .legend {
    font-size: var(--ha-font-size-s, 12px);
    font-weight: 400;
  }
  .icon {
    flex: none;
    width: 24px;
    height: 24px;
    fill: currentColor;
  }

  header {
    display: flex;
    align-items: center;
    gap: 8px;
    margin-bottom: -4px;
  }
  h2 {
    flex: 1;
    overflow: hidden;
    font-size: var(--ha-font-size-l, 16px);
    font-weight: 500;
    line-height: 1.25;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  h2 small {
    display: block;
  }

  .reading {
    display: flex;
    flex-direction: row-reverse;
    align-items: baseline;
    justify-content: flex-end;
    gap: 8px;
    margin-bottom: -8px;
  }
  .reading b {
    font-size: var(--ha-font-size-3xl, 28px);
    font-weight: 400;
  }
  .headline {
    font-size: var(--ha-font-size-l, 16px);
    overflow-wrap: anywhere;
  }
  .headline span {
    display: inline-block;
  }
  .blind {
    color: var(--amber-ink);
    font-weight: 500;
  }
  .alarm {
    color: var(--red-ink);
    font-weight: 500;
  }

  .card > weatherglass-chart {
    flex: 1 1 auto;
    height: clamp(200px, 36cqw, 300px);
    min-height: 130px;
  }
  .card.track_record-view > weatherglass-chart {
    height: clamp(150px, 28cqw, 260px);
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px 12px;
    margin-top: -6px;
  }

  .meter {
    position: relative;
    height: 4px;
    border-radius: 4px;
    background: var(--divider-color);
  }
  .meter i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
  }

  .notice {
    --tone: var(--info-color, #039be5);
    display: flex;
    gap: 12px;
    padding: 10px 12px;
    border-radius: 12px;
    background: color-mix(in srgb, var(--tone) 12%, transparent);
    font-size: var(--ha-font-size-s, 12px);
    overflow-wrap: anywhere;
  }
  .notice.warning {
    --tone: var(--warning-color, #ffa600);
  }
  .notice > div {
    flex: 1;
  }
  .notice b {
    display: block;
    font-size: var(--ha-font-size-m, 14px);
  }
  .notice .icon {
    color: var(--tone);
  }
  .notice .meter {
    margin: 6px 0 2px;
  }

  .card > .empty {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 4px;
    padding: 24px 8px;
    color: var(--secondary-text-color);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .empty .icon {
    margin-bottom: 8px;
    padding: 12px;
    border-radius: 50%;
    background: var(--wash);
  }
  .empty b {
    color: var(--primary-text-color);
    font-size: var(--ha-font-size-l, 16px);
  }
  .empty span {
    max-width: 40ch;
  }
`;var b3=T`
  .verdict {
    display: flex;
    gap: 10px;
  }
  .verdict .icon {
    color: var(--secondary-text-color);
  }
  .verdict.better .icon {
    color: var(--success-color, #43a047);
  }
  .verdict.worse .icon {
    color: var(--warning-color, #ffa600);
  }

  .scores,
  .scores > div {
    display: grid;
    align-items: start;
    gap: 14px 32px;
  }
  @container (min-width: 640px) {
    .scores {
      grid-template-columns: 1fr 1fr;
    }
  }
  h3,
  caption {
    margin-bottom: 6px;
    font-size: inherit;
    font-weight: 500;
    text-align: start;
  }
  h3 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 8px;
  }
  h3 small {
    white-space: nowrap;
  }

  table {
    width: 100%;
    border-spacing: 0;
  }
  th,
  td {
    padding: 2px 0;
    padding-inline-start: 5px;
    color: var(--secondary-text-color);
    font-size: var(--ha-font-size-s, 12px);
    font-weight: 400;
    text-align: start;
  }
  th[scope="col"] {
    width: 11.5%;
    white-space: nowrap;
  }
  th[scope="col"]:first-of-type {
    padding-inline-end: 6px;
  }
  th[scope="row"] {
    padding-inline-start: 0;
  }
  th[scope="rowgroup"] {
    padding: 10px 0 2px;
    color: var(--primary-text-color);
  }
  .best,
  .chosen {
    color: var(--primary-text-color);
    font-weight: 700;
  }
  td .meter {
    background: var(--wash);
  }
  td .meter i {
    min-width: 2px;
  }
  .persistence .meter i {
    background: var(--grey-color, #9e9e9e);
  }
  .provider .meter i {
    background: var(--amber-ink);
  }

  section .meter,
  .stack {
    height: 8px;
  }
  .meter .aim {
    position: absolute;
    top: -3px;
    width: 2px;
    height: 14px;
    background: var(--primary-text-color);
  }
  .stack {
    display: flex;
    gap: 2px;
    overflow: hidden;
    border-radius: 4px;
  }
  .members {
    justify-content: start;
    margin-top: 6px;
  }
  .swatch {
    display: inline-block;
    width: 8px;
    height: 8px;
    margin-inline-end: 5px;
    border-radius: 50%;
  }
  [data-member] {
    background: var(--grey-color, #9e9e9e);
  }
  [data-member="learned"] {
    background: var(--accent);
  }
  [data-member="prior"] {
    background: var(--indigo-color, #3f51b5);
  }
  [data-member="climatology"] {
    background: var(--light-green-color, #8bc34a);
  }
  [data-member="setpoint"] {
    background: var(--pink-color, #e91e63);
  }
  [data-member="provider"] {
    background: var(--amber-ink);
  }
`;var w3=T`
  .card.compact-view {
    min-height: 54px;
    padding: 0;
    overflow: hidden;
  }
  .card > .tile {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 10px;
    padding: 0 10px;
    border-radius: var(--ha-card-border-radius, 12px);
    text-align: start;
  }
  .badge {
    --tone: var(--accent);
    display: grid;
    flex: none;
    place-items: center;
    width: 36px;
    height: 36px;
    border-radius: 50%;
    background: color-mix(in srgb, var(--tone) 20%, transparent);
    color: var(--tone);
  }
  [data-urgency="alarm"] .badge {
    --tone: var(--red-ink);
  }
  [data-urgency="blind"] .badge {
    --tone: var(--amber-ink);
  }
  .quiet .badge {
    --tone: var(--grey-color, #9e9e9e);
  }
  .lines {
    display: grid;
    flex: 1;
    min-width: 0;
  }
  .lines > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .lines > span {
    font-size: var(--ha-font-size-s, 12px);
    line-height: 14px;
  }
  .quiet .lines > span {
    max-height: 28px;
    white-space: normal;
  }

  .abridged,
  .watches,
  .watch {
    display: flex;
    column-gap: 4px;
  }
  .abridged {
    flex-wrap: wrap;
    column-gap: 6px;
  }
  .watches {
    column-gap: 10px;
  }
  .watch {
    overflow: hidden;
  }
  .watch .name {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .watch .name::after {
    content: ":";
  }
  /* There is no room for a third watch, and the most pressing come first. */
  .compact-view .watch:nth-child(n + 3) {
    display: none;
  }

  .card.home-view {
    gap: 0;
    padding: 12px 6px 8px;
  }
  .home-view > header {
    margin: 4px 10px 8px;
  }
  .card.home-view > .tile {
    flex: none;
    min-height: 44px;
    padding-block: 6px;
    box-sizing: content-box;
  }
  .home-view .watches {
    flex-wrap: wrap;
  }

  .sparkline {
    flex: none;
    width: 24cqw;
    height: 36px;
  }
  .sparkline .line {
    stroke-width: 1.5;
  }
  @container (width >= 440px) {
    .abridged {
      display: none;
    }
  }
  @container (width < 440px) {
    .sentence,
    .compact-view .watch:nth-child(2) {
      display: none;
    }
  }
  @container (width < 320px) {
    .sparkline {
      display: none;
    }
  }
  /* The turn may take both lines here, so it is either that or a watch which needs attention. */
  @container (width < 230px) {
    .card .tile {
      gap: 6px;
      padding: 0 6px 0 8px;
    }
    .badge {
      width: 28px;
      height: 28px;
    }
    .badge .icon {
      width: 20px;
      height: 20px;
    }
    .roomy,
    .tile:has(.watch.alarm, .watch.blind) .turn,
    .tile:not(:has(.watch.alarm, .watch.blind)) .watches {
      display: none;
    }
    .turn + .watches .watch {
      flex-wrap: wrap;
    }
  }
`;var P3="M13 14H11V9H13M13 18H11V16H13M1 21H23L12 2L1 21Z";var T3="M13,13H11V7H13M13,17H11V15H13M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2Z";var B3="M11,15H13V17H11V15M11,7H13V13H11V7M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20Z";var _3="M12,2L1,21H23M12,6L19.53,19H4.47M11,10V14H13V10M11,16V18H13V16";var R3="M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12C22,10.84 21.79,9.69 21.39,8.61L19.79,10.21C19.93,10.8 20,11.4 20,12A8,8 0 0,1 12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4C12.6,4 13.2,4.07 13.79,4.21L15.4,2.6C14.31,2.21 13.16,2 12,2M19,2L15,6V7.5L12.45,10.05C12.3,10 12.15,10 12,10A2,2 0 0,0 10,12A2,2 0 0,0 12,14A2,2 0 0,0 14,12C14,11.85 14,11.7 13.95,11.55L16.5,9H18L22,5H19V2M12,6A6,6 0 0,0 6,12A6,6 0 0,0 12,18A6,6 0 0,0 18,12H16A4,4 0 0,1 12,16A4,4 0 0,1 8,12A4,4 0 0,1 12,8V6Z";var F3="M7 11H9V13H7V11M21 5V19C21 20.11 20.11 21 19 21H5C3.89 21 3 20.1 3 19V5C3 3.9 3.9 3 5 3H6V1H8V3H16V1H18V3H19C20.11 3 21 3.9 21 5M5 7H19V5H5V7M19 19V9H5V19H19M15 13V11H17V13H15M11 13V11H13V13H11M7 15H9V17H7V15M15 17V15H17V17H15M11 17V15H13V17H11Z";var E3="M4 19V20H22V22H2V2H4V17C7 17 10 15 12.1 11.4C15.1 6.4 18.4 4 22 4V6C19.2 6 16.5 8.1 13.9 12.5C11.3 16.6 7.7 19 4 19Z";var D3="M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M10 17L5 12L6.41 10.59L10 14.17L17.59 6.58L19 8L10 17Z";var N3="M2,5.27L3.28,4L20,20.72L18.73,22L15.65,18.92C14.5,19.3 13.28,19.5 12,19.5C7,19.5 2.73,16.39 1,12C1.69,10.24 2.79,8.69 4.19,7.46L2,5.27M12,9A3,3 0 0,1 15,12C15,12.35 14.94,12.69 14.83,13L11,9.17C11.31,9.06 11.65,9 12,9M12,4.5C17,4.5 21.27,7.61 23,12C22.18,14.08 20.79,15.88 19,17.19L17.58,15.76C18.94,14.82 20.06,13.54 20.82,12C19.17,8.64 15.76,6.5 12,6.5C10.91,6.5 9.84,6.68 8.84,7L7.3,5.47C8.74,4.85 10.33,4.5 12,4.5M3.18,12C4.83,15.36 8.24,17.5 12,17.5C12.69,17.5 13.37,17.43 14,17.29L11.72,15C10.29,14.85 9.15,13.71 9,12.28L5.6,8.87C4.61,9.72 3.78,10.78 3.18,12Z";var $3="M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,4A8,8 0 0,1 20,12C20,14.4 19,16.5 17.3,18C15.9,16.7 14,16 12,16C10,16 8.2,16.7 6.7,18C5,16.5 4,14.4 4,12A8,8 0 0,1 12,4M14,5.89C13.62,5.9 13.26,6.15 13.1,6.54L11.81,9.77L11.71,10C11,10.13 10.41,10.6 10.14,11.26C9.73,12.29 10.23,13.45 11.26,13.86C12.29,14.27 13.45,13.77 13.86,12.74C14.12,12.08 14,11.32 13.57,10.76L13.67,10.5L14.96,7.29L14.97,7.26C15.17,6.75 14.92,6.17 14.41,5.96C14.28,5.91 14.15,5.89 14,5.89M10,6A1,1 0 0,0 9,7A1,1 0 0,0 10,8A1,1 0 0,0 11,7A1,1 0 0,0 10,6M7,9A1,1 0 0,0 6,10A1,1 0 0,0 7,11A1,1 0 0,0 8,10A1,1 0 0,0 7,9M17,9A1,1 0 0,0 16,10A1,1 0 0,0 17,11A1,1 0 0,0 18,10A1,1 0 0,0 17,9Z";var W3="M16.37,16.1L11.75,11.47L11.64,11.36L3.27,3L2,4.27L5.18,7.45C5.06,7.95 5,8.46 5,9C5,14.25 12,22 12,22C12,22 13.67,20.15 15.37,17.65L18.73,21L20,19.72M12,6.5A2.5,2.5 0 0,1 14.5,9C14.5,9.73 14.17,10.39 13.67,10.85L17.3,14.5C18.28,12.62 19,10.68 19,9A7,7 0 0,0 12,2C10,2 8.24,2.82 6.96,4.14L10.15,7.33C10.61,6.82 11.26,6.5 12,6.5Z";var I3="M9,11.5A2.5,2.5 0 0,0 11.5,9A2.5,2.5 0 0,0 9,6.5A2.5,2.5 0 0,0 6.5,9A2.5,2.5 0 0,0 9,11.5M9,2C12.86,2 16,5.13 16,9C16,14.25 9,22 9,22C9,22 2,14.25 2,9A7,7 0 0,1 9,2M15,17H18V14H20V17H23V19H20V22H18V19H15V17Z";var z3="M17,13H7V11H17M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2Z";var U3="M15,16H13V8H15M11,16H9V8H11M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2Z",G3="M13,16V8H15V16H13M9,16V8H11V16H9M12,2A10,10 0 0,1 22,12A10,10 0 0,1 12,22A10,10 0 0,1 2,12A10,10 0 0,1 12,2M12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20A8,8 0 0,0 20,12A8,8 0 0,0 12,4Z";var Q3="M12 3L1 9L5 11.18V17.18L12 21L19 17.18V11.18L21 10.09V17H23V9L12 3M18.82 9L12 12.72L5.18 9L12 5.28L18.82 9M17 16L12 18.72L7 16V12.27L12 15L17 12.27V16Z";var q3="M15 13V5A3 3 0 0 0 9 5V13A5 5 0 1 0 15 13M12 4A1 1 0 0 1 13 5V8H11V5A1 1 0 0 1 12 4Z";var t1="M6,2H18V8H18V8L14,12L18,16V16H18V22H6V16H6V16L10,12L6,8V8H6V2M16,16.5L12,12.5L8,16.5V20H16V16.5M12,11.5L16,7.5V4H8V7.5L12,11.5M10,6H14V6.75L12,8.75L10,6.75V6Z";var j3="M12,3.25C12,3.25 6,10 6,14C6,17.32 8.69,20 12,20A6,6 0 0,0 18,14C18,10 12,3.25 12,3.25M14.47,9.97L15.53,11.03L9.53,17.03L8.47,15.97M9.75,10A1.25,1.25 0 0,1 11,11.25A1.25,1.25 0 0,1 9.75,12.5A1.25,1.25 0 0,1 8.5,11.25A1.25,1.25 0 0,1 9.75,10M14.25,14.5A1.25,1.25 0 0,1 15.5,15.75A1.25,1.25 0 0,1 14.25,17A1.25,1.25 0 0,1 13,15.75A1.25,1.25 0 0,1 14.25,14.5Z";var K3="M17.75,4.09L15.22,6.03L16.13,9.09L13.5,7.28L10.87,9.09L11.78,6.03L9.25,4.09L12.44,4L13.5,1L14.56,4L17.75,4.09M21.25,11L19.61,12.25L20.2,14.23L18.5,13.06L16.8,14.23L17.39,12.25L15.75,11L17.81,10.95L18.5,9L19.19,10.95L21.25,11M18.97,15.95C19.8,15.87 20.69,17.05 20.16,17.8C19.84,18.25 19.5,18.67 19.08,19.07C15.17,23 8.84,23 4.94,19.07C1.03,15.17 1.03,8.83 4.94,4.93C5.34,4.53 5.76,4.17 6.21,3.85C6.96,3.32 8.14,4.21 8.06,5.04C7.79,7.9 8.75,10.87 10.95,13.06C13.14,15.26 16.1,16.22 18.97,15.95M17.33,17.97C14.5,17.81 11.7,16.64 9.53,14.5C7.36,12.31 6.2,9.5 6.04,6.68C3.23,9.82 3.34,14.64 6.35,17.66C9.37,20.67 14.19,20.78 17.33,17.97Z";function Y(C,H){return C==null||H==null?NaN:C<H?-1:C>H?1:C>=H?0:NaN}function S4(C,H){return C==null||H==null?NaN:H<C?-1:H>C?1:H>=C?0:NaN}function X3(C){let H,V,L;C.length!==2?(H=Y,V=(t,o)=>Y(C(t),o),L=(t,o)=>C(t)-o):(H=C===Y||C===S4?C:h4,V=C,L=C);function e(t,o,i=0,n=t.length){if(i<n){if(H(o,o)!==0)return n;do{let a=i+n>>>1;V(t[a],o)<0?i=a+1:n=a}while(i<n)}return i}function r(t,o,i=0,n=t.length){if(i<n){if(H(o,o)!==0)return n;do{let a=i+n>>>1;V(t[a],o)<=0?i=a+1:n=a}while(i<n)}return i}function M(t,o,i=0,n=t.length){let a=e(t,o,i,n-1);return a>i&&L(t[a-1],o)>-L(t[a],o)?a-1:a}return{left:e,center:M,right:r}}function h4(){return 0}function f4(C){return C===null?NaN:+C}var Y3=X3(Y),J3=Y3.right,S8=Y3.left,C0=X3(f4).center;var h8=H0(V0),f8=H0(g4);function H0(C){return function(H,V,L=V){if(!((V=+V)>=0))throw new RangeError("invalid rx");if(!((L=+L)>=0))throw new RangeError("invalid ry");let{data:e,width:r,height:M}=H;if(!((r=Math.floor(r))>=0))throw new RangeError("invalid width");if(!((M=Math.floor(M!==void 0?M:e.length/r))>=0))throw new RangeError("invalid height");if(!r||!M||!V&&!L)return H;let t=V&&C(V),o=L&&C(L),i=e.slice();return t&&o?(u1(t,i,e,r,M),u1(t,e,i,r,M),u1(t,i,e,r,M),c1(o,e,i,r,M),c1(o,i,e,r,M),c1(o,e,i,r,M)):t?(u1(t,e,i,r,M),u1(t,i,e,r,M),u1(t,e,i,r,M)):o&&(c1(o,e,i,r,M),c1(o,i,e,r,M),c1(o,e,i,r,M)),H}}function u1(C,H,V,L,e){for(let r=0,M=L*e;r<M;)C(H,V,r,r+=L,1)}function c1(C,H,V,L,e){for(let r=0,M=L*e;r<L;++r)C(H,V,r,r+M,L)}function g4(C){let H=V0(C);return(V,L,e,r,M)=>{e<<=2,r<<=2,M<<=2,H(V,L,e+0,r+0,M),H(V,L,e+1,r+1,M),H(V,L,e+2,r+2,M),H(V,L,e+3,r+3,M)}}function V0(C){let H=Math.floor(C);if(H===C)return O4(C);let V=C-H,L=2*C+1;return(e,r,M,t,o)=>{if(!((t-=o)>=M))return;let i=H*r[M],n=o*H,a=n+o;for(let A=M,d=M+n;A<d;A+=o)i+=r[Math.min(t,A)];for(let A=M,d=t;A<=d;A+=o)i+=r[Math.min(t,A+n)],e[A]=(i+V*(r[Math.max(M,A-a)]+r[Math.min(t,A+a)]))/L,i-=r[Math.max(M,A-n)]}}function O4(C){let H=2*C+1;return(V,L,e,r,M)=>{if(!((r-=M)>=e))return;let t=C*L[e],o=M*C;for(let i=e,n=e+o;i<n;i+=M)t+=L[Math.min(r,i)];for(let i=e,n=r;i<=n;i+=M)t+=L[Math.min(r,i+o)],V[i]=t/H,t-=L[Math.max(e,i-o)]}}function L0(C,H){let V=0;if(H===void 0)for(let L of C)L!=null&&(L=+L)>=L&&++V;else{let L=-1;for(let e of C)(e=H(e,++L,C))!=null&&(e=+e)>=e&&++V}return V}function e0(C,H){let V,L;if(H===void 0)for(let e of C)e!=null&&(V===void 0?e>=e&&(V=L=e):(V>e&&(V=e),L<e&&(L=e)));else{let e=-1;for(let r of C)(r=H(r,++e,C))!=null&&(V===void 0?r>=r&&(V=L=r):(V>r&&(V=r),L<r&&(L=r)))}return[V,L]}var y4=Array.prototype,g8=y4.slice;var k4=Math.sqrt(50),b4=Math.sqrt(10),w4=Math.sqrt(2);function m2(C,H,V){let L=(H-C)/Math.max(0,V),e=Math.floor(Math.log10(L)),r=L/Math.pow(10,e),M=r>=k4?10:r>=b4?5:r>=w4?2:1,t,o,i;return e<0?(i=Math.pow(10,-e)/M,t=Math.round(C*i),o=Math.round(H*i),t/i<C&&++t,o/i>H&&--o,i=-i):(i=Math.pow(10,e)*M,t=Math.round(C/i),o=Math.round(H/i),t*i<C&&++t,o*i>H&&--o),o<t&&.5<=V&&V<2?m2(C,H,V*2):[t,o,i]}function r0(C,H,V){if(H=+H,C=+C,V=+V,!(V>0))return[];if(C===H)return[C];let L=H<C,[e,r,M]=L?m2(H,C,V):m2(C,H,V);if(!(r>=e))return[];let t=r-e+1,o=new Array(t);if(L)if(M<0)for(let i=0;i<t;++i)o[i]=(r-i)/-M;else for(let i=0;i<t;++i)o[i]=(r-i)*M;else if(M<0)for(let i=0;i<t;++i)o[i]=(e+i)/-M;else for(let i=0;i<t;++i)o[i]=(e+i)*M;return o}function l2(C,H,V){return H=+H,C=+C,V=+V,m2(C,H,V)[2]}function M0(C,H,V){H=+H,C=+C,V=+V;let L=H<C,e=L?l2(H,C,V):l2(C,H,V);return(L?-1:1)*(e<0?1/-e:e)}function I1(C,H){let V;if(H===void 0)for(let L of C)L!=null&&(V<L||V===void 0&&L>=L)&&(V=L);else{let L=-1;for(let e of C)(e=H(e,++L,C))!=null&&(V<e||V===void 0&&e>=e)&&(V=e)}return V}function a5(C,H){let V;if(H===void 0)for(let L of C)L!=null&&(V>L||V===void 0&&L>=L)&&(V=L);else{let L=-1;for(let e of C)(e=H(e,++L,C))!=null&&(V>e||V===void 0&&e>=e)&&(V=e)}return V}function t0(C,H){let V=0,L=0;if(H===void 0)for(let e of C)e!=null&&(e=+e)>=e&&(++V,L+=e);else{let e=-1;for(let r of C)(r=H(r,++e,C))!=null&&(r=+r)>=r&&(++V,L+=r)}if(V)return L/V}function*P4(C){for(let H of C)yield*H}function i0(C){return Array.from(P4(C))}function J(C,H,V){C=+C,H=+H,V=(e=arguments.length)<2?(H=C,C=0,1):e<3?1:+V;for(var L=-1,e=Math.max(0,Math.ceil((H-C)/V))|0,r=new Array(e);++L<e;)r[L]=C+L*V;return r}function v2(C,H=Y){let V,L=!1;if(H.length===1){let e;for(let r of C){let M=H(r);(L?Y(M,e)<0:Y(M,M)===0)&&(V=r,e=M,L=!0)}}else for(let e of C)(L?H(e,V)<0:H(e,e)===0)&&(V=e,L=!0);return V}var O8=T4(Math.random);function T4(C){return function(V,L=0,e=V.length){let r=e-(L=+L);for(;r;){let M=C()*r--|0,t=V[r+L];V[r+L]=V[M+L],V[M+L]=t}return V}}function o0(C,H){let V=0;if(H===void 0)for(let L of C)(L=+L)&&(V+=L);else{let L=-1;for(let e of C)(e=+H(e,++L,C))&&(V+=e)}return V}function f1(C,H,V){C.prototype=H.prototype=V,V.constructor=C}function G1(C,H){var V=Object.create(C.prototype);for(var L in H)V[L]=H[L];return V}function C1(){}var A1=.7,h1=1/A1,Z1="\\s*([+-]?\\d+)\\s*",z1="\\s*([+-]?(?:\\d*\\.)?\\d+(?:[eE][+-]?\\d+)?)\\s*",$="\\s*([+-]?(?:\\d*\\.)?\\d+(?:[eE][+-]?\\d+)?)%\\s*",B4=/^#([0-9a-f]{3,8})$/,_4=new RegExp(`^rgb\\(${Z1},${Z1},${Z1}\\)$`),R4=new RegExp(`^rgb\\(${$},${$},${$}\\)$`),F4=new RegExp(`^rgba\\(${Z1},${Z1},${Z1},${z1}\\)$`),E4=new RegExp(`^rgba\\(${$},${$},${$},${z1}\\)$`),D4=new RegExp(`^hsl\\(${z1},${$},${$}\\)$`),N4=new RegExp(`^hsla\\(${z1},${$},${$},${z1}\\)$`),a0={aliceblue:15792383,antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,darkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,lightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074};f1(C1,g1,{copy(C){return Object.assign(new this.constructor,this,C)},displayable(){return this.rgb().displayable()},hex:A0,formatHex:A0,formatHex8:$4,formatHsl:W4,formatRgb:n0,toString:n0});function A0(){return this.rgb().formatHex()}function $4(){return this.rgb().formatHex8()}function W4(){return c0(this).formatHsl()}function n0(){return this.rgb().formatRgb()}function g1(C){var H,V;return C=(C+"").trim().toLowerCase(),(H=B4.exec(C))?(V=H[1].length,H=parseInt(H[1],16),V===6?d0(H):V===3?new S(H>>8&15|H>>4&240,H>>4&15|H&240,(H&15)<<4|H&15,1):V===8?x2(H>>24&255,H>>16&255,H>>8&255,(H&255)/255):V===4?x2(H>>12&15|H>>8&240,H>>8&15|H>>4&240,H>>4&15|H&240,((H&15)<<4|H&15)/255):null):(H=_4.exec(C))?new S(H[1],H[2],H[3],1):(H=R4.exec(C))?new S(H[1]*255/100,H[2]*255/100,H[3]*255/100,1):(H=F4.exec(C))?x2(H[1],H[2],H[3],H[4]):(H=E4.exec(C))?x2(H[1]*255/100,H[2]*255/100,H[3]*255/100,H[4]):(H=D4.exec(C))?l0(H[1],H[2]/100,H[3]/100,1):(H=N4.exec(C))?l0(H[1],H[2]/100,H[3]/100,H[4]):a0.hasOwnProperty(C)?d0(a0[C]):C==="transparent"?new S(NaN,NaN,NaN,0):null}function d0(C){return new S(C>>16&255,C>>8&255,C&255,1)}function x2(C,H,V,L){return L<=0&&(C=H=V=NaN),new S(C,H,V,L)}function l5(C){return C instanceof C1||(C=g1(C)),C?(C=C.rgb(),new S(C.r,C.g,C.b,C.opacity)):new S}function Q1(C,H,V,L){return arguments.length===1?l5(C):new S(C,H,V,L??1)}function S(C,H,V,L){this.r=+C,this.g=+H,this.b=+V,this.opacity=+L}f1(S,Q1,G1(C1,{brighter(C){return C=C==null?h1:Math.pow(h1,C),new S(this.r*C,this.g*C,this.b*C,this.opacity)},darker(C){return C=C==null?A1:Math.pow(A1,C),new S(this.r*C,this.g*C,this.b*C,this.opacity)},rgb(){return this},clamp(){return new S(o1(this.r),o1(this.g),o1(this.b),u2(this.opacity))},displayable(){return-.5<=this.r&&this.r<255.5&&-.5<=this.g&&this.g<255.5&&-.5<=this.b&&this.b<255.5&&0<=this.opacity&&this.opacity<=1},hex:p0,formatHex:p0,formatHex8:I4,formatRgb:m0,toString:m0}));function p0(){return`#${i1(this.r)}${i1(this.g)}${i1(this.b)}`}function I4(){return`#${i1(this.r)}${i1(this.g)}${i1(this.b)}${i1((isNaN(this.opacity)?1:this.opacity)*255)}`}function m0(){let C=u2(this.opacity);return`${C===1?"rgb(":"rgba("}${o1(this.r)}, ${o1(this.g)}, ${o1(this.b)}${C===1?")":`, ${C})`}`}function u2(C){return isNaN(C)?1:Math.max(0,Math.min(1,C))}function o1(C){return Math.max(0,Math.min(255,Math.round(C)||0))}function i1(C){return C=o1(C),(C<16?"0":"")+C.toString(16)}function l0(C,H,V,L){return L<=0?C=H=V=NaN:V<=0||V>=1?C=H=NaN:H<=0&&(C=NaN),new E(C,H,V,L)}function c0(C){if(C instanceof E)return new E(C.h,C.s,C.l,C.opacity);if(C instanceof C1||(C=g1(C)),!C)return new E;if(C instanceof E)return C;C=C.rgb();var H=C.r/255,V=C.g/255,L=C.b/255,e=Math.min(H,V,L),r=Math.max(H,V,L),M=NaN,t=r-e,o=(r+e)/2;return t?(H===r?M=(V-L)/t+(V<L)*6:V===r?M=(L-H)/t+2:M=(H-V)/t+4,t/=o<.5?r+e:2-r-e,M*=60):t=o>0&&o<1?0:M,new E(M,t,o,C.opacity)}function Z2(C,H,V,L){return arguments.length===1?c0(C):new E(C,H,V,L??1)}function E(C,H,V,L){this.h=+C,this.s=+H,this.l=+V,this.opacity=+L}f1(E,Z2,G1(C1,{brighter(C){return C=C==null?h1:Math.pow(h1,C),new E(this.h,this.s,this.l*C,this.opacity)},darker(C){return C=C==null?A1:Math.pow(A1,C),new E(this.h,this.s,this.l*C,this.opacity)},rgb(){var C=this.h%360+(this.h<0)*360,H=isNaN(C)||isNaN(this.s)?0:this.s,V=this.l,L=V+(V<.5?V:1-V)*H,e=2*V-L;return new S(A5(C>=240?C-240:C+120,e,L),A5(C,e,L),A5(C<120?C+240:C-120,e,L),this.opacity)},clamp(){return new E(v0(this.h),s2(this.s),s2(this.l),u2(this.opacity))},displayable(){return(0<=this.s&&this.s<=1||isNaN(this.s))&&0<=this.l&&this.l<=1&&0<=this.opacity&&this.opacity<=1},formatHsl(){let C=u2(this.opacity);return`${C===1?"hsl(":"hsla("}${v0(this.h)}, ${s2(this.s)*100}%, ${s2(this.l)*100}%${C===1?")":`, ${C})`}`}}));function v0(C){return C=(C||0)%360,C<0?C+360:C}function s2(C){return Math.max(0,Math.min(1,C||0))}function A5(C,H,V){return(C<60?H+(V-H)*C/60:C<180?V:C<240?H+(V-H)*(240-C)/60:H)*255}var Z0=Math.PI/180,S0=180/Math.PI,c2=18,h0=.96422,f0=1,g0=.82521,O0=4/29,S1=6/29,y0=3*S1*S1,z4=S1*S1*S1;function k0(C){if(C instanceof W)return new W(C.l,C.a,C.b,C.opacity);if(C instanceof Q)return w0(C);C instanceof S||(C=l5(C));var H=m5(C.r),V=m5(C.g),L=m5(C.b),e=n5((.2225045*H+.7168786*V+.0606169*L)/f0),r,M;return H===V&&V===L?r=M=e:(r=n5((.4360747*H+.3850649*V+.1430804*L)/h0),M=n5((.0139322*H+.0971045*V+.7141733*L)/g0)),new W(116*e-16,500*(r-e),200*(e-M),C.opacity)}function b0(C,H,V,L){return arguments.length===1?k0(C):new W(C,H,V,L??1)}function W(C,H,V,L){this.l=+C,this.a=+H,this.b=+V,this.opacity=+L}f1(W,b0,G1(C1,{brighter(C){return new W(this.l+c2*(C??1),this.a,this.b,this.opacity)},darker(C){return new W(this.l-c2*(C??1),this.a,this.b,this.opacity)},rgb(){var C=(this.l+16)/116,H=isNaN(this.a)?C:C+this.a/500,V=isNaN(this.b)?C:C-this.b/200;return H=h0*d5(H),C=f0*d5(C),V=g0*d5(V),new S(p5(3.1338561*H-1.6168667*C-.4906146*V),p5(-.9787684*H+1.9161415*C+.033454*V),p5(.0719453*H-.2289914*C+1.4052427*V),this.opacity)}}));function n5(C){return C>z4?Math.pow(C,1/3):C/y0+O0}function d5(C){return C>S1?C*C*C:y0*(C-O0)}function p5(C){return 255*(C<=.0031308?12.92*C:1.055*Math.pow(C,1/2.4)-.055)}function m5(C){return(C/=255)<=.04045?C/12.92:Math.pow((C+.055)/1.055,2.4)}function U4(C){if(C instanceof Q)return new Q(C.h,C.c,C.l,C.opacity);if(C instanceof W||(C=k0(C)),C.a===0&&C.b===0)return new Q(NaN,0<C.l&&C.l<100?0:NaN,C.l,C.opacity);var H=Math.atan2(C.b,C.a)*S0;return new Q(H<0?H+360:H,Math.sqrt(C.a*C.a+C.b*C.b),C.l,C.opacity)}function S2(C,H,V,L){return arguments.length===1?U4(C):new Q(C,H,V,L??1)}function Q(C,H,V,L){this.h=+C,this.c=+H,this.l=+V,this.opacity=+L}function w0(C){if(isNaN(C.h))return new W(C.l,0,0,C.opacity);var H=C.h*Z0;return new W(C.l,Math.cos(H)*C.c,Math.sin(H)*C.c,C.opacity)}f1(Q,S2,G1(C1,{brighter(C){return new Q(this.h,this.c,this.l+c2*(C??1),this.opacity)},darker(C){return new Q(this.h,this.c,this.l-c2*(C??1),this.opacity)},rgb(){return w0(this).rgb()}}));var P0=-.14861,v5=1.78277,x5=-.29227,h2=-.90649,U1=1.97294,x0=U1*h2,s0=U1*v5,u0=v5*x5-h2*P0;function G4(C){if(C instanceof a1)return new a1(C.h,C.s,C.l,C.opacity);C instanceof S||(C=l5(C));var H=C.r/255,V=C.g/255,L=C.b/255,e=(u0*L+x0*H-s0*V)/(u0+x0-s0),r=L-e,M=(U1*(V-e)-x5*r)/h2,t=Math.sqrt(M*M+r*r)/(U1*e*(1-e)),o=t?Math.atan2(M,r)*S0-120:NaN;return new a1(o<0?o+360:o,t,e,C.opacity)}function f2(C,H,V,L){return arguments.length===1?G4(C):new a1(C,H,V,L??1)}function a1(C,H,V,L){this.h=+C,this.s=+H,this.l=+V,this.opacity=+L}f1(a1,f2,G1(C1,{brighter(C){return C=C==null?h1:Math.pow(h1,C),new a1(this.h,this.s,this.l*C,this.opacity)},darker(C){return C=C==null?A1:Math.pow(A1,C),new a1(this.h,this.s,this.l*C,this.opacity)},rgb(){var C=isNaN(this.h)?0:(this.h+120)*Z0,H=+this.l,V=isNaN(this.s)?0:this.s*H*(1-H),L=Math.cos(C),e=Math.sin(C);return new S(255*(H+V*(P0*L+v5*e)),255*(H+V*(x5*L+h2*e)),255*(H+V*(U1*L)),this.opacity)}}));function R0(C,H,V,L,e){var r=C*C,M=r*C;return((1-3*C+3*r-M)*H+(4-6*r+3*M)*V+(1+3*C+3*r-3*M)*L+M*e)/6}function Q4(C){var H=C.length-1;return function(V){var L=V<=0?V=0:V>=1?(V=1,H-1):Math.floor(V*H),e=C[L],r=C[L+1],M=L>0?C[L-1]:2*e-r,t=L<H-1?C[L+2]:2*r-e;return R0((V-L/H)*H,M,e,r,t)}}function q4(C){var H=C.length;return function(V){var L=Math.floor(((V%=1)<0?++V:V)*H),e=C[(L+H-1)%H],r=C[L%H],M=C[(L+1)%H],t=C[(L+2)%H];return R0((V-L/H)*H,e,r,M,t)}}var O2=C=>()=>C;function F0(C,H){return function(V){return C+V*H}}function j4(C,H,V){return C=Math.pow(C,V),H=Math.pow(H,V)-C,V=1/V,function(L){return Math.pow(C+L*H,V)}}function Z5(C,H){var V=H-C;return V?F0(C,V>180||V<-180?V-360*Math.round(V/360):V):O2(isNaN(C)?H:C)}function K4(C){return(C=+C)==1?k:function(H,V){return V-H?j4(H,V,C):O2(isNaN(H)?V:H)}}function k(C,H){var V=H-C;return V?F0(C,V):O2(isNaN(C)?H:C)}var T0=(function C(H){var V=K4(H);function L(e,r){var M=V((e=Q1(e)).r,(r=Q1(r)).r),t=V(e.g,r.g),o=V(e.b,r.b),i=k(e.opacity,r.opacity);return function(n){return e.r=M(n),e.g=t(n),e.b=o(n),e.opacity=i(n),e+""}}return L.gamma=C,L})(1);function E0(C){return function(H){var V=H.length,L=new Array(V),e=new Array(V),r=new Array(V),M,t;for(M=0;M<V;++M)t=Q1(H[M]),L[M]=t.r||0,e[M]=t.g||0,r[M]=t.b||0;return L=C(L),e=C(e),r=C(r),t.opacity=1,function(o){return t.r=L(o),t.g=e(o),t.b=r(o),t+""}}}var w8=E0(Q4),P8=E0(q4);function X4(C,H){H||(H=[]);var V=C?Math.min(H.length,C.length):0,L=H.slice(),e;return function(r){for(e=0;e<V;++e)L[e]=C[e]*(1-r)+H[e]*r;return L}}function Y4(C){return ArrayBuffer.isView(C)&&!(C instanceof DataView)}function J4(C,H){var V=H?H.length:0,L=C?Math.min(V,C.length):0,e=new Array(L),r=new Array(V),M;for(M=0;M<L;++M)e[M]=y2(C[M],H[M]);for(;M<V;++M)r[M]=H[M];return function(t){for(M=0;M<L;++M)r[M]=e[M](t);return r}}function C9(C,H){var V=new Date;return C=+C,H=+H,function(L){return V.setTime(C*(1-L)+H*L),V}}function D(C,H){return C=+C,H=+H,function(V){return C*(1-V)+H*V}}function H9(C,H){var V={},L={},e;(C===null||typeof C!="object")&&(C={}),(H===null||typeof H!="object")&&(H={});for(e in H)e in C?V[e]=y2(C[e],H[e]):L[e]=H[e];return function(r){for(e in V)L[e]=V[e](r);return L}}var u5=/[-+]?(?:\d+\.?\d*|\.?\d+)(?:[eE][-+]?\d+)?/g,s5=new RegExp(u5.source,"g");function V9(C){return function(){return C}}function L9(C){return function(H){return C(H)+""}}function e9(C,H){var V=u5.lastIndex=s5.lastIndex=0,L,e,r,M=-1,t=[],o=[];for(C=C+"",H=H+"";(L=u5.exec(C))&&(e=s5.exec(H));)(r=e.index)>V&&(r=H.slice(V,r),t[M]?t[M]+=r:t[++M]=r),(L=L[0])===(e=e[0])?t[M]?t[M]+=e:t[++M]=e:(t[++M]=null,o.push({i:M,x:D(L,e)})),V=s5.lastIndex;return V<H.length&&(r=H.slice(V),t[M]?t[M]+=r:t[++M]=r),t.length<2?o[0]?L9(o[0].x):V9(H):(H=o.length,function(i){for(var n=0,a;n<H;++n)t[(a=o[n]).i]=a.x(i);return t.join("")})}function y2(C,H){var V=typeof H,L;return H==null||V==="boolean"?O2(H):(V==="number"?D:V==="string"?(L=g1(H))?(H=L,T0):e9:H instanceof g1?T0:H instanceof Date?C9:Y4(H)?X4:Array.isArray(H)?J4:typeof H.valueOf!="function"&&typeof H.toString!="function"||isNaN(H)?H9:D)(C,H)}function D0(C,H){return C=+C,H=+H,function(V){return Math.round(C*(1-V)+H*V)}}var B0=180/Math.PI,c5={translateX:0,translateY:0,rotate:0,skewX:0,scaleX:1,scaleY:1};function N0(C,H,V,L,e,r){var M,t,o;return(M=Math.sqrt(C*C+H*H))&&(C/=M,H/=M),(o=C*V+H*L)&&(V-=C*o,L-=H*o),(t=Math.sqrt(V*V+L*L))&&(V/=t,L/=t,o/=t),C*L<H*V&&(C=-C,H=-H,o=-o,M=-M),{translateX:e,translateY:r,rotate:Math.atan2(H,C)*B0,skewX:Math.atan(o)*B0,scaleX:M,scaleY:t}}var g2;function r9(C){let H=new(typeof DOMMatrix=="function"?DOMMatrix:WebKitCSSMatrix)(C+"");return H.isIdentity?c5:N0(H.a,H.b,H.c,H.d,H.e,H.f)}function M9(C){return C==null||(g2||(g2=document.createElementNS("http://www.w3.org/2000/svg","g")),g2.setAttribute("transform",C),!(C=g2.transform.baseVal.consolidate()))?c5:(C=C.matrix,N0(C.a,C.b,C.c,C.d,C.e,C.f))}function $0(C,H,V,L){function e(i){return i.length?i.pop()+" ":""}function r(i,n,a,A,d,p){if(i!==a||n!==A){var m=d.push("translate(",null,H,null,V);p.push({i:m-4,x:D(i,a)},{i:m-2,x:D(n,A)})}else(a||A)&&d.push("translate("+a+H+A+V)}function M(i,n,a,A){i!==n?(i-n>180?n+=360:n-i>180&&(i+=360),A.push({i:a.push(e(a)+"rotate(",null,L)-2,x:D(i,n)})):n&&a.push(e(a)+"rotate("+n+L)}function t(i,n,a,A){i!==n?A.push({i:a.push(e(a)+"skewX(",null,L)-2,x:D(i,n)}):n&&a.push(e(a)+"skewX("+n+L)}function o(i,n,a,A,d,p){if(i!==a||n!==A){var m=d.push(e(d)+"scale(",null,",",null,")");p.push({i:m-4,x:D(i,a)},{i:m-2,x:D(n,A)})}else(a!==1||A!==1)&&d.push(e(d)+"scale("+a+","+A+")")}return function(i,n){var a=[],A=[];return i=C(i),n=C(n),r(i.translateX,i.translateY,n.translateX,n.translateY,a,A),M(i.rotate,n.rotate,a,A),t(i.skewX,n.skewX,a,A),o(i.scaleX,i.scaleY,n.scaleX,n.scaleY,a,A),i=n=null,function(d){for(var p=-1,m=A.length,s;++p<m;)a[(s=A[p]).i]=s.x(d);return a.join("")}}}var T8=$0(r9,"px, ","px)","deg)"),B8=$0(M9,", ",")",")"),t9=1e-12;function _0(C){return((C=Math.exp(C))+1/C)/2}function i9(C){return((C=Math.exp(C))-1/C)/2}function o9(C){return((C=Math.exp(2*C))-1)/(C+1)}var _8=(function C(H,V,L){function e(r,M){var t=r[0],o=r[1],i=r[2],n=M[0],a=M[1],A=M[2],d=n-t,p=a-o,m=d*d+p*p,s,u;if(m<t9)u=Math.log(A/i)/H,s=function(w){return[t+w*d,o+w*p,i*Math.exp(H*w*u)]};else{var g=Math.sqrt(m),Z=(A*A-i*i+L*m)/(2*i*V*g),c=(A*A-i*i-L*m)/(2*A*V*g),b=Math.log(Math.sqrt(Z*Z+1)-Z),f=Math.log(Math.sqrt(c*c+1)-c);u=(f-b)/H,s=function(w){var V1=w*u,_1=_0(b),V2=i/(V*g)*(_1*o9(H*V1+b)-i9(b));return[t+V2*d,o+V2*p,i*_1/_0(H*V1+b)]}}return s.duration=Math.abs(u)*1e3*H/Math.SQRT2,s}return e.rho=function(r){var M=Math.max(.001,+r),t=M*M,o=t*t;return C(M,t,o)},e})(Math.SQRT2,2,4);function W0(C){return function(H,V){var L=C((H=Z2(H)).h,(V=Z2(V)).h),e=k(H.s,V.s),r=k(H.l,V.l),M=k(H.opacity,V.opacity);return function(t){return H.h=L(t),H.s=e(t),H.l=r(t),H.opacity=M(t),H+""}}}var R8=W0(Z5),F8=W0(k);function I0(C){return function(H,V){var L=C((H=S2(H)).h,(V=S2(V)).h),e=k(H.c,V.c),r=k(H.l,V.l),M=k(H.opacity,V.opacity);return function(t){return H.h=L(t),H.c=e(t),H.l=r(t),H.opacity=M(t),H+""}}}var E8=I0(Z5),D8=I0(k);function z0(C){return(function H(V){V=+V;function L(e,r){var M=C((e=f2(e)).h,(r=f2(r)).h),t=k(e.s,r.s),o=k(e.l,r.l),i=k(e.opacity,r.opacity);return function(n){return e.h=M(n),e.s=t(n),e.l=o(Math.pow(n,V)),e.opacity=i(n),e+""}}return L.gamma=H,L})(1)}var N8=z0(Z5),$8=z0(k);function a9(C){return Math.abs(C=Math.round(C))>=1e21?C.toLocaleString("en").replace(/,/g,""):C.toString(10)}function b2(C,H){if(!isFinite(C)||C===0)return null;var V=(C=H?C.toExponential(H-1):C.toExponential()).indexOf("e"),L=C.slice(0,V);return[L.length>1?L[0]+L.slice(2):L,+C.slice(V+1)]}function O1(C){return C=b2(Math.abs(C)),C?C[1]:NaN}function A9(C,H){return function(V,L){for(var e=V.length,r=[],M=0,t=C[0],o=0;e>0&&t>0&&(o+t+1>L&&(t=Math.max(1,L-o)),r.push(V.substring(e-=t,e+t)),!((o+=t+1)>L));)t=C[M=(M+1)%C.length];return r.reverse().join(H)}}function n9(C){return function(H){return H.replace(/[0-9]/g,function(V){return C[+V]})}}var d9=/^(?:(.)?([<>=^]))?([+\-( ])?([$#])?(0)?(\d+)?(,)?(\.\d+)?(~)?([a-z%])?$/i;function q1(C){if(!(H=d9.exec(C)))throw new Error("invalid format: "+C);var H;return new S5({fill:H[1],align:H[2],sign:H[3],symbol:H[4],zero:H[5],width:H[6],comma:H[7],precision:H[8]&&H[8].slice(1),trim:H[9],type:H[10]})}q1.prototype=S5.prototype;function S5(C){this.fill=C.fill===void 0?" ":C.fill+"",this.align=C.align===void 0?">":C.align+"",this.sign=C.sign===void 0?"-":C.sign+"",this.symbol=C.symbol===void 0?"":C.symbol+"",this.zero=!!C.zero,this.width=C.width===void 0?void 0:+C.width,this.comma=!!C.comma,this.precision=C.precision===void 0?void 0:+C.precision,this.trim=!!C.trim,this.type=C.type===void 0?"":C.type+""}S5.prototype.toString=function(){return this.fill+this.align+this.sign+this.symbol+(this.zero?"0":"")+(this.width===void 0?"":Math.max(1,this.width|0))+(this.comma?",":"")+(this.precision===void 0?"":"."+Math.max(0,this.precision|0))+(this.trim?"~":"")+this.type};function p9(C){C:for(var H=C.length,V=1,L=-1,e;V<H;++V)switch(C[V]){case".":L=e=V;break;case"0":L===0&&(L=V),e=V;break;default:if(!+C[V])break C;L>0&&(L=0);break}return L>0?C.slice(0,L)+C.slice(e+1):C}var w2;function m9(C,H){var V=b2(C,H);if(!V)return w2=void 0,C.toPrecision(H);var L=V[0],e=V[1],r=e-(w2=Math.max(-8,Math.min(8,Math.floor(e/3)))*3)+1,M=L.length;return r===M?L:r>M?L+new Array(r-M+1).join("0"):r>0?L.slice(0,r)+"."+L.slice(r):"0."+new Array(1-r).join("0")+b2(C,Math.max(0,H+r-1))[0]}function U0(C,H){var V=b2(C,H);if(!V)return C+"";var L=V[0],e=V[1];return e<0?"0."+new Array(-e).join("0")+L:L.length>e+1?L.slice(0,e+1)+"."+L.slice(e+1):L+new Array(e-L.length+2).join("0")}var G0={"%":(C,H)=>(C*100).toFixed(H),b:C=>Math.round(C).toString(2),c:C=>C+"",d:a9,e:(C,H)=>C.toExponential(H),f:(C,H)=>C.toFixed(H),g:(C,H)=>C.toPrecision(H),o:C=>Math.round(C).toString(8),p:(C,H)=>U0(C*100,H),r:U0,s:m9,X:C=>Math.round(C).toString(16).toUpperCase(),x:C=>Math.round(C).toString(16)};function Q0(C){return C}var q0=Array.prototype.map,j0=["y","z","a","f","p","n","\xB5","m","","k","M","G","T","P","E","Z","Y"];function l9(C){var H=C.grouping===void 0||C.thousands===void 0?Q0:A9(q0.call(C.grouping,Number),C.thousands+""),V=C.currency===void 0?"":C.currency[0]+"",L=C.currency===void 0?"":C.currency[1]+"",e=C.decimal===void 0?".":C.decimal+"",r=C.numerals===void 0?Q0:n9(q0.call(C.numerals,String)),M=C.percent===void 0?"%":C.percent+"",t=C.minus===void 0?"\u2212":C.minus+"",o=C.nan===void 0?"NaN":C.nan+"";function i(a,A){a=q1(a);var d=a.fill,p=a.align,m=a.sign,s=a.symbol,u=a.zero,g=a.width,Z=a.comma,c=a.precision,b=a.trim,f=a.type;f==="n"?(Z=!0,f="g"):G0[f]||(c===void 0&&(c=12),b=!0,f="g"),(u||d==="0"&&p==="=")&&(u=!0,d="0",p="=");var w=(A&&A.prefix!==void 0?A.prefix:"")+(s==="$"?V:s==="#"&&/[boxX]/.test(f)?"0"+f.toLowerCase():""),V1=(s==="$"?L:/[%p]/.test(f)?M:"")+(A&&A.suffix!==void 0?A.suffix:""),_1=G0[f],V2=/[defgprs%]/.test(f);c=c===void 0?6:/[gprs]/.test(f)?Math.max(1,Math.min(21,c)):Math.max(0,Math.min(20,c));function Y5(x){var L1=w,P=V1,l1,J5,L2;if(f==="c")P=_1(x)+P,x="";else{x=+x;var e2=x<0||1/x<0;if(x=isNaN(x)?o:_1(Math.abs(x),c),b&&(x=p9(x)),e2&&+x==0&&m!=="+"&&(e2=!1),L1=(e2?m==="("?m:t:m==="-"||m==="("?"":m)+L1,P=(f==="s"&&!isNaN(x)&&w2!==void 0?j0[8+w2/3]:"")+P+(e2&&m==="("?")":""),V2){for(l1=-1,J5=x.length;++l1<J5;)if(L2=x.charCodeAt(l1),48>L2||L2>57){P=(L2===46?e+x.slice(l1+1):x.slice(l1))+P,x=x.slice(0,l1);break}}}Z&&!u&&(x=H(x,1/0));var r2=L1.length+x.length+P.length,U=r2<g?new Array(g-r2+1).join(d):"";switch(Z&&u&&(x=H(U+x,U.length?g-P.length:1/0),U=""),p){case"<":x=L1+x+P+U;break;case"=":x=L1+U+x+P;break;case"^":x=U.slice(0,r2=U.length>>1)+L1+x+P+U.slice(r2);break;default:x=U+L1+x+P;break}return r(x)}return Y5.toString=function(){return a+""},Y5}function n(a,A){var d=Math.max(-8,Math.min(8,Math.floor(O1(A)/3)))*3,p=Math.pow(10,-d),m=i((a=q1(a),a.type="f",a),{suffix:j0[8+d/3]});return function(s){return m(p*s)}}return{format:i,formatPrefix:n}}var k2,h5,f5;v9({thousands:",",grouping:[3],currency:["$",""]});function v9(C){return k2=l9(C),h5=k2.format,f5=k2.formatPrefix,k2}function K0(C){return Math.max(0,-O1(Math.abs(C)))}function X0(C,H){return Math.max(0,Math.max(-8,Math.min(8,Math.floor(O1(H)/3)))*3-O1(Math.abs(C)))}function Y0(C,H){return C=Math.abs(C),H=Math.abs(H)-C,Math.max(0,O1(H)-O1(C))+1}function x9(C,H){switch(arguments.length){case 0:break;case 1:this.range(C);break;default:this.range(H).domain(C);break}return this}function s9(C){return function(){return C}}function u9(C){return+C}var J0=[0,1];function y1(C){return C}function g5(C,H){return(H-=C=+C)?function(V){return(V-C)/H}:s9(isNaN(H)?NaN:.5)}function c9(C,H){var V;return C>H&&(V=C,C=H,H=V),function(L){return Math.max(C,Math.min(H,L))}}function Z9(C,H,V){var L=C[0],e=C[1],r=H[0],M=H[1];return e<L?(L=g5(e,L),r=V(M,r)):(L=g5(L,e),r=V(r,M)),function(t){return r(L(t))}}function S9(C,H,V){var L=Math.min(C.length,H.length)-1,e=new Array(L),r=new Array(L),M=-1;for(C[L]<C[0]&&(C=C.slice().reverse(),H=H.slice().reverse());++M<L;)e[M]=g5(C[M],C[M+1]),r[M]=V(H[M],H[M+1]);return function(t){var o=J3(C,t,1,L)-1;return r[o](e[o](t))}}function h9(C,H){return H.domain(C.domain()).range(C.range()).interpolate(C.interpolate()).clamp(C.clamp()).unknown(C.unknown())}function f9(){var C=J0,H=J0,V=y2,L,e,r,M=y1,t,o,i;function n(){var A=Math.min(C.length,H.length);return M!==y1&&(M=c9(C[0],C[A-1])),t=A>2?S9:Z9,o=i=null,a}function a(A){return A==null||isNaN(A=+A)?r:(o||(o=t(C.map(L),H,V)))(L(M(A)))}return a.invert=function(A){return M(e((i||(i=t(H,C.map(L),D)))(A)))},a.domain=function(A){return arguments.length?(C=Array.from(A,u9),n()):C.slice()},a.range=function(A){return arguments.length?(H=Array.from(A),n()):H.slice()},a.rangeRound=function(A){return H=Array.from(A),V=D0,n()},a.clamp=function(A){return arguments.length?(M=A?!0:y1,n()):M!==y1},a.interpolate=function(A){return arguments.length?(V=A,n()):V},a.unknown=function(A){return arguments.length?(r=A,a):r},function(A,d){return L=A,e=d,n()}}function g9(){return f9()(y1,y1)}function O9(C,H,V,L){var e=M0(C,H,V),r;switch(L=q1(L??",f"),L.type){case"s":{var M=Math.max(Math.abs(C),Math.abs(H));return L.precision==null&&!isNaN(r=X0(e,M))&&(L.precision=r),f5(L,M)}case"":case"e":case"g":case"p":case"r":{L.precision==null&&!isNaN(r=Y0(e,Math.max(Math.abs(C),Math.abs(H))))&&(L.precision=r-(L.type==="e"));break}case"f":case"%":{L.precision==null&&!isNaN(r=K0(e))&&(L.precision=r-(L.type==="%")*2);break}}return h5(L)}function y9(C){var H=C.domain;return C.ticks=function(V){var L=H();return r0(L[0],L[L.length-1],V??10)},C.tickFormat=function(V,L){var e=H();return O9(e[0],e[e.length-1],V??10,L)},C.nice=function(V){V==null&&(V=10);var L=H(),e=0,r=L.length-1,M=L[e],t=L[r],o,i,n=10;for(t<M&&(i=M,M=t,t=i,i=e,e=r,r=i);n-- >0;){if(i=l2(M,t,V),i===o)return L[e]=M,L[r]=t,H(L);if(i>0)M=Math.floor(M/i)*i,t=Math.ceil(t/i)*i;else if(i<0)M=Math.ceil(M*i)/i,t=Math.floor(t*i)/i;else break;o=i}return C},C}function O5(){var C=g9();return C.copy=function(){return h9(C,O5())},x9.apply(C,arguments),y9(C)}var j1=Math.PI,y5=2*j1,n1=1e-6,k9=y5-n1;function C7(C){this._+=C[0];for(let H=1,V=C.length;H<V;++H)this._+=arguments[H]+C[H]}function b9(C){let H=Math.floor(C);if(!(H>=0))throw new Error(`invalid digits: ${C}`);if(H>15)return C7;let V=10**H;return function(L){this._+=L[0];for(let e=1,r=L.length;e<r;++e)this._+=Math.round(arguments[e]*V)/V+L[e]}}function H7(C,H,V,L){return C===V&&H===L}function w9(C){let H=Math.floor(C);if(!(H<=15))return H7;let V=10**H,L=function(e){return Math.round(e*V)};return function(e,r,M,t){return L(e)===L(M)&&L(r)===L(t)}}var k1=class{constructor(H){this._x0=this._y0=this._x1=this._y1=null,this._="",this._append=H==null?C7:b9(H),this._equal=H==null?H7:w9(H)}moveTo(H,V){this._append`M${this._x0=this._x1=+H},${this._y0=this._y1=+V}`}closePath(){this._x1!==null&&(this._x1=this._x0,this._y1=this._y0,this._append`Z`)}lineTo(H,V){this._append`L${this._x1=+H},${this._y1=+V}`}quadraticCurveTo(H,V,L,e){this._append`Q${+H},${+V},${this._x1=+L},${this._y1=+e}`}bezierCurveTo(H,V,L,e,r,M){this._append`C${+H},${+V},${+L},${+e},${this._x1=+r},${this._y1=+M}`}arcTo(H,V,L,e,r){if(H=+H,V=+V,L=+L,e=+e,r=+r,r<0)throw new Error(`negative radius: ${r}`);let M=this._x1,t=this._y1,o=L-H,i=e-V,n=M-H,a=t-V,A=n*n+a*a;if(this._x1===null)this._append`M${this._x1=H},${this._y1=V}`;else if(A>n1)if(!(Math.abs(a*o-i*n)>n1)||!r)this._append`L${this._x1=H},${this._y1=V}`;else{let d=L-M,p=e-t,m=o*o+i*i,s=d*d+p*p,u=Math.sqrt(m),g=Math.sqrt(A),Z=r*Math.tan((j1-Math.acos((m+A-s)/(2*u*g)))/2),c=Z/g,b=Z/u;Math.abs(c-1)>n1&&this._append`L${H+c*n},${V+c*a}`,this._append`A${r},${r},0,0,${+(a*d>n*p)},${this._x1=H+b*o},${this._y1=V+b*i}`}}arc(H,V,L,e,r,M){if(H=+H,V=+V,L=+L,M=!!M,L<0)throw new Error(`negative radius: ${L}`);let t=L*Math.cos(e),o=L*Math.sin(e),i=H+t,n=V+o,a=1^M,A=M?e-r:r-e;if(this._x1===null?this._append`M${i},${n}`:(Math.abs(this._x1-i)>n1||Math.abs(this._y1-n)>n1)&&this._append`L${i},${n}`,!!L){if(A<0&&(A=A%y5+y5),A>k9)this._append`A${L},${L},0,1,${a},${H-t},${V-o}A${L},${L},0,1,${a},${this._x1=i},${this._y1=n}`;else if(A>n1){let d=H+L*Math.cos(r),p=V+L*Math.sin(r);if(A>=j1&&this._equal(i,n,d,p)){A/=2;let m=e+A;this._append`A${L},${L},0,${+(A>=j1)},${a},${H+L*Math.cos(m)},${V+L*Math.sin(m)}`}this._append`A${L},${L},0,${+(A>=j1)},${a},${this._x1=d},${this._y1=p}`}}}rect(H,V,L,e){this._append`M${this._x0=this._x1=+H},${this._y0=this._y1=+V}h${L=+L}v${+e}h${-L}Z`}toString(){return this._}};function P9(){return new k1}P9.prototype=k1.prototype;function h(C){return function(){return C}}var T9=Math.cos;var b5=Math.sin,b1=Math.sqrt,V7=1e-12,P2=Math.PI,CC=P2/2,t7=2*P2;function i7(C){let H=3;return C.digits=function(V){if(!arguments.length)return H;if(V==null)H=null;else{let L=Math.floor(V);if(!(L>=0))throw new RangeError(`invalid digits: ${V}`);H=L}return C},()=>new k1(H)}var HC=Array.prototype.slice;function o7(C){return typeof C=="object"&&"length"in C?C:Array.from(C)}function a7(C){this._context=C}a7.prototype={areaStart:function(){this._line=0},areaEnd:function(){this._line=NaN},lineStart:function(){this._point=0},lineEnd:function(){(this._line||this._line!==0&&this._point===1)&&this._context.closePath(),this._line=1-this._line},point:function(C,H){switch(C=+C,H=+H,this._point){case 0:this._point=1,this._line?this._context.lineTo(C,H):this._context.moveTo(C,H);break;case 1:this._point=2;default:this._context.lineTo(C,H);break}}};function K1(C){return new a7(C)}function A7(C){return C[0]}function n7(C){return C[1]}function w5(C,H){var V=h(!0),L=null,e=K1,r=null,M=i7(t);C=typeof C=="function"?C:C===void 0?A7:h(C),H=typeof H=="function"?H:H===void 0?n7:h(H);function t(o){var i,n=(o=o7(o)).length,a,A=!1,d;for(L==null&&(r=e(d=M())),i=0;i<=n;++i)!(i<n&&V(a=o[i],i,o))===A&&((A=!A)?r.lineStart():r.lineEnd()),A&&r.point(+C(a,i,o),+H(a,i,o));if(d)return r=null,d+""||null}return t.x=function(o){return arguments.length?(C=typeof o=="function"?o:h(+o),t):C},t.y=function(o){return arguments.length?(H=typeof o=="function"?o:h(+o),t):H},t.defined=function(o){return arguments.length?(V=typeof o=="function"?o:h(!!o),t):V},t.curve=function(o){return arguments.length?(e=o,L!=null&&(r=e(L)),t):e},t.context=function(o){return arguments.length?(o==null?L=r=null:r=e(L=o),t):L},t}function d7(C,H,V){var L=null,e=h(!0),r=null,M=K1,t=null,o=i7(i);C=typeof C=="function"?C:C===void 0?A7:h(+C),H=typeof H=="function"?H:h(H===void 0?0:+H),V=typeof V=="function"?V:V===void 0?n7:h(+V);function i(a){var A,d,p,m=(a=o7(a)).length,s,u=!1,g,Z=new Array(m),c=new Array(m);for(r==null&&(t=M(g=o())),A=0;A<=m;++A){if(!(A<m&&e(s=a[A],A,a))===u)if(u=!u)d=A,t.areaStart(),t.lineStart();else{for(t.lineEnd(),t.lineStart(),p=A-1;p>=d;--p)t.point(Z[p],c[p]);t.lineEnd(),t.areaEnd()}u&&(Z[A]=+C(s,A,a),c[A]=+H(s,A,a),t.point(L?+L(s,A,a):Z[A],V?+V(s,A,a):c[A]))}if(g)return t=null,g+""||null}function n(){return w5().defined(e).curve(M).context(r)}return i.x=function(a){return arguments.length?(C=typeof a=="function"?a:h(+a),L=null,i):C},i.x0=function(a){return arguments.length?(C=typeof a=="function"?a:h(+a),i):C},i.x1=function(a){return arguments.length?(L=a==null?null:typeof a=="function"?a:h(+a),i):L},i.y=function(a){return arguments.length?(H=typeof a=="function"?a:h(+a),V=null,i):H},i.y0=function(a){return arguments.length?(H=typeof a=="function"?a:h(+a),i):H},i.y1=function(a){return arguments.length?(V=a==null?null:typeof a=="function"?a:h(+a),i):V},i.lineX0=i.lineY0=function(){return n().x(C).y(H)},i.lineY1=function(){return n().x(C).y(V)},i.lineX1=function(){return n().x(L).y(H)},i.defined=function(a){return arguments.length?(e=typeof a=="function"?a:h(!!a),i):e},i.curve=function(a){return arguments.length?(M=a,r!=null&&(t=M(r)),i):M},i.context=function(a){return arguments.length?(a==null?r=t=null:t=M(r=a),i):r},i}var VC=B9(K1);function p7(C){this._curve=C}p7.prototype={areaStart:function(){this._curve.areaStart()},areaEnd:function(){this._curve.areaEnd()},lineStart:function(){this._curve.lineStart()},lineEnd:function(){this._curve.lineEnd()},point:function(C,H){this._curve.point(H*Math.sin(C),H*-Math.cos(C))}};function B9(C){function H(V){return new p7(C(V))}return H._curve=C,H}var LC=b1(3);var _9=b1(1/3),eC=_9*2;var m7=b5(P2/10)/b5(7*P2/10),rC=b5(t7/10)*m7,MC=-T9(t7/10)*m7;var tC=b1(3);var iC=b1(3);var oC=b1(3)/2,R9=1/b1(12),aC=(R9/2+1)*3;function H1(){}function T2(C,H,V){C._context.bezierCurveTo((2*C._x0+C._x1)/3,(2*C._y0+C._y1)/3,(C._x0+2*C._x1)/3,(C._y0+2*C._y1)/3,(C._x0+4*C._x1+H)/6,(C._y0+4*C._y1+V)/6)}function P5(C){this._context=C}P5.prototype={areaStart:function(){this._line=0},areaEnd:function(){this._line=NaN},lineStart:function(){this._x0=this._x1=this._y0=this._y1=NaN,this._point=0},lineEnd:function(){switch(this._point){case 3:T2(this,this._x1,this._y1);case 2:this._context.lineTo(this._x1,this._y1);break}(this._line||this._line!==0&&this._point===1)&&this._context.closePath(),this._line=1-this._line},point:function(C,H){switch(C=+C,H=+H,this._point){case 0:this._point=1,this._line?this._context.lineTo(C,H):this._context.moveTo(C,H);break;case 1:this._point=2;break;case 2:this._point=3,this._context.lineTo((5*this._x0+this._x1)/6,(5*this._y0+this._y1)/6);default:T2(this,C,H);break}this._x0=this._x1,this._x1=C,this._y0=this._y1,this._y1=H}};function F9(C){this._context=C}F9.prototype={areaStart:H1,areaEnd:H1,lineStart:function(){this._x0=this._x1=this._x2=this._x3=this._x4=this._y0=this._y1=this._y2=this._y3=this._y4=NaN,this._point=0},lineEnd:function(){switch(this._point){case 1:{this._context.moveTo(this._x2,this._y2),this._context.closePath();break}case 2:{this._context.moveTo((this._x2+2*this._x3)/3,(this._y2+2*this._y3)/3),this._context.lineTo((this._x3+2*this._x2)/3,(this._y3+2*this._y2)/3),this._context.closePath();break}case 3:{this.point(this._x2,this._y2),this.point(this._x3,this._y3),this.point(this._x4,this._y4);break}}},point:function(C,H){switch(C=+C,H=+H,this._point){case 0:this._point=1,this._x2=C,this._y2=H;break;case 1:this._point=2,this._x3=C,this._y3=H;break;case 2:this._point=3,this._x4=C,this._y4=H,this._context.moveTo((this._x0+4*this._x1+C)/6,(this._y0+4*this._y1+H)/6);break;default:T2(this,C,H);break}this._x0=this._x1,this._x1=C,this._y0=this._y1,this._y1=H}};function E9(C){this._context=C}E9.prototype={areaStart:function(){this._line=0},areaEnd:function(){this._line=NaN},lineStart:function(){this._x0=this._x1=this._y0=this._y1=NaN,this._point=0},lineEnd:function(){(this._line||this._line!==0&&this._point===3)&&this._context.closePath(),this._line=1-this._line},point:function(C,H){switch(C=+C,H=+H,this._point){case 0:this._point=1;break;case 1:this._point=2;break;case 2:this._point=3;var V=(this._x0+4*this._x1+C)/6,L=(this._y0+4*this._y1+H)/6;this._line?this._context.lineTo(V,L):this._context.moveTo(V,L);break;case 3:this._point=4;default:T2(this,C,H);break}this._x0=this._x1,this._x1=C,this._y0=this._y1,this._y1=H}};function l7(C,H){this._basis=new P5(C),this._beta=H}l7.prototype={lineStart:function(){this._x=[],this._y=[],this._basis.lineStart()},lineEnd:function(){var C=this._x,H=this._y,V=C.length-1;if(V>0)for(var L=C[0],e=H[0],r=C[V]-L,M=H[V]-e,t=-1,o;++t<=V;)o=t/V,this._basis.point(this._beta*C[t]+(1-this._beta)*(L+o*r),this._beta*H[t]+(1-this._beta)*(e+o*M));this._x=this._y=null,this._basis.lineEnd()},point:function(C,H){this._x.push(+C),this._y.push(+H)}};var AC=(function C(H){function V(L){return H===1?new P5(L):new l7(L,H)}return V.beta=function(L){return C(+L)},V})(.85);function B2(C,H,V){C._context.bezierCurveTo(C._x1+C._k*(C._x2-C._x0),C._y1+C._k*(C._y2-C._y0),C._x2+C._k*(C._x1-H),C._y2+C._k*(C._y1-V),C._x2,C._y2)}function T5(C,H){this._context=C,this._k=(1-H)/6}T5.prototype={areaStart:function(){this._line=0},areaEnd:function(){this._line=NaN},lineStart:function(){this._x0=this._x1=this._x2=this._y0=this._y1=this._y2=NaN,this._point=0},lineEnd:function(){switch(this._point){case 2:this._context.lineTo(this._x2,this._y2);break;case 3:B2(this,this._x1,this._y1);break}(this._line||this._line!==0&&this._point===1)&&this._context.closePath(),this._line=1-this._line},point:function(C,H){switch(C=+C,H=+H,this._point){case 0:this._point=1,this._line?this._context.lineTo(C,H):this._context.moveTo(C,H);break;case 1:this._point=2,this._x1=C,this._y1=H;break;case 2:this._point=3;default:B2(this,C,H);break}this._x0=this._x1,this._x1=this._x2,this._x2=C,this._y0=this._y1,this._y1=this._y2,this._y2=H}};var nC=(function C(H){function V(L){return new T5(L,H)}return V.tension=function(L){return C(+L)},V})(0);function B5(C,H){this._context=C,this._k=(1-H)/6}B5.prototype={areaStart:H1,areaEnd:H1,lineStart:function(){this._x0=this._x1=this._x2=this._x3=this._x4=this._x5=this._y0=this._y1=this._y2=this._y3=this._y4=this._y5=NaN,this._point=0},lineEnd:function(){switch(this._point){case 1:{this._context.moveTo(this._x3,this._y3),this._context.closePath();break}case 2:{this._context.lineTo(this._x3,this._y3),this._context.closePath();break}case 3:{this.point(this._x3,this._y3),this.point(this._x4,this._y4),this.point(this._x5,this._y5);break}}},point:function(C,H){switch(C=+C,H=+H,this._point){case 0:this._point=1,this._x3=C,this._y3=H;break;case 1:this._point=2,this._context.moveTo(this._x4=C,this._y4=H);break;case 2:this._point=3,this._x5=C,this._y5=H;break;default:B2(this,C,H);break}this._x0=this._x1,this._x1=this._x2,this._x2=C,this._y0=this._y1,this._y1=this._y2,this._y2=H}};var dC=(function C(H){function V(L){return new B5(L,H)}return V.tension=function(L){return C(+L)},V})(0);function _5(C,H){this._context=C,this._k=(1-H)/6}_5.prototype={areaStart:function(){this._line=0},areaEnd:function(){this._line=NaN},lineStart:function(){this._x0=this._x1=this._x2=this._y0=this._y1=this._y2=NaN,this._point=0},lineEnd:function(){(this._line||this._line!==0&&this._point===3)&&this._context.closePath(),this._line=1-this._line},point:function(C,H){switch(C=+C,H=+H,this._point){case 0:this._point=1;break;case 1:this._point=2;break;case 2:this._point=3,this._line?this._context.lineTo(this._x2,this._y2):this._context.moveTo(this._x2,this._y2);break;case 3:this._point=4;default:B2(this,C,H);break}this._x0=this._x1,this._x1=this._x2,this._x2=C,this._y0=this._y1,this._y1=this._y2,this._y2=H}};var pC=(function C(H){function V(L){return new _5(L,H)}return V.tension=function(L){return C(+L)},V})(0);function R5(C,H,V){var L=C._x1,e=C._y1,r=C._x2,M=C._y2;if(C._l01_a>V7){var t=2*C._l01_2a+3*C._l01_a*C._l12_a+C._l12_2a,o=3*C._l01_a*(C._l01_a+C._l12_a);L=(L*t-C._x0*C._l12_2a+C._x2*C._l01_2a)/o,e=(e*t-C._y0*C._l12_2a+C._y2*C._l01_2a)/o}if(C._l23_a>V7){var i=2*C._l23_2a+3*C._l23_a*C._l12_a+C._l12_2a,n=3*C._l23_a*(C._l23_a+C._l12_a);r=(r*i+C._x1*C._l23_2a-H*C._l12_2a)/n,M=(M*i+C._y1*C._l23_2a-V*C._l12_2a)/n}C._context.bezierCurveTo(L,e,r,M,C._x2,C._y2)}function v7(C,H){this._context=C,this._alpha=H}v7.prototype={areaStart:function(){this._line=0},areaEnd:function(){this._line=NaN},lineStart:function(){this._x0=this._x1=this._x2=this._y0=this._y1=this._y2=NaN,this._l01_a=this._l12_a=this._l23_a=this._l01_2a=this._l12_2a=this._l23_2a=this._point=0},lineEnd:function(){switch(this._point){case 2:this._context.lineTo(this._x2,this._y2);break;case 3:this.point(this._x2,this._y2);break}(this._line||this._line!==0&&this._point===1)&&this._context.closePath(),this._line=1-this._line},point:function(C,H){if(C=+C,H=+H,this._point){var V=this._x2-C,L=this._y2-H;this._l23_a=Math.sqrt(this._l23_2a=Math.pow(V*V+L*L,this._alpha))}switch(this._point){case 0:this._point=1,this._line?this._context.lineTo(C,H):this._context.moveTo(C,H);break;case 1:this._point=2;break;case 2:this._point=3;default:R5(this,C,H);break}this._l01_a=this._l12_a,this._l12_a=this._l23_a,this._l01_2a=this._l12_2a,this._l12_2a=this._l23_2a,this._x0=this._x1,this._x1=this._x2,this._x2=C,this._y0=this._y1,this._y1=this._y2,this._y2=H}};var mC=(function C(H){function V(L){return H?new v7(L,H):new T5(L,0)}return V.alpha=function(L){return C(+L)},V})(.5);function x7(C,H){this._context=C,this._alpha=H}x7.prototype={areaStart:H1,areaEnd:H1,lineStart:function(){this._x0=this._x1=this._x2=this._x3=this._x4=this._x5=this._y0=this._y1=this._y2=this._y3=this._y4=this._y5=NaN,this._l01_a=this._l12_a=this._l23_a=this._l01_2a=this._l12_2a=this._l23_2a=this._point=0},lineEnd:function(){switch(this._point){case 1:{this._context.moveTo(this._x3,this._y3),this._context.closePath();break}case 2:{this._context.lineTo(this._x3,this._y3),this._context.closePath();break}case 3:{this.point(this._x3,this._y3),this.point(this._x4,this._y4),this.point(this._x5,this._y5);break}}},point:function(C,H){if(C=+C,H=+H,this._point){var V=this._x2-C,L=this._y2-H;this._l23_a=Math.sqrt(this._l23_2a=Math.pow(V*V+L*L,this._alpha))}switch(this._point){case 0:this._point=1,this._x3=C,this._y3=H;break;case 1:this._point=2,this._context.moveTo(this._x4=C,this._y4=H);break;case 2:this._point=3,this._x5=C,this._y5=H;break;default:R5(this,C,H);break}this._l01_a=this._l12_a,this._l12_a=this._l23_a,this._l01_2a=this._l12_2a,this._l12_2a=this._l23_2a,this._x0=this._x1,this._x1=this._x2,this._x2=C,this._y0=this._y1,this._y1=this._y2,this._y2=H}};var lC=(function C(H){function V(L){return H?new x7(L,H):new B5(L,0)}return V.alpha=function(L){return C(+L)},V})(.5);function s7(C,H){this._context=C,this._alpha=H}s7.prototype={areaStart:function(){this._line=0},areaEnd:function(){this._line=NaN},lineStart:function(){this._x0=this._x1=this._x2=this._y0=this._y1=this._y2=NaN,this._l01_a=this._l12_a=this._l23_a=this._l01_2a=this._l12_2a=this._l23_2a=this._point=0},lineEnd:function(){(this._line||this._line!==0&&this._point===3)&&this._context.closePath(),this._line=1-this._line},point:function(C,H){if(C=+C,H=+H,this._point){var V=this._x2-C,L=this._y2-H;this._l23_a=Math.sqrt(this._l23_2a=Math.pow(V*V+L*L,this._alpha))}switch(this._point){case 0:this._point=1;break;case 1:this._point=2;break;case 2:this._point=3,this._line?this._context.lineTo(this._x2,this._y2):this._context.moveTo(this._x2,this._y2);break;case 3:this._point=4;default:R5(this,C,H);break}this._l01_a=this._l12_a,this._l12_a=this._l23_a,this._l01_2a=this._l12_2a,this._l12_2a=this._l23_2a,this._x0=this._x1,this._x1=this._x2,this._x2=C,this._y0=this._y1,this._y1=this._y2,this._y2=H}};var vC=(function C(H){function V(L){return H?new s7(L,H):new _5(L,0)}return V.alpha=function(L){return C(+L)},V})(.5);function D9(C){this._context=C}D9.prototype={areaStart:H1,areaEnd:H1,lineStart:function(){this._point=0},lineEnd:function(){this._point&&this._context.closePath()},point:function(C,H){C=+C,H=+H,this._point?this._context.lineTo(C,H):(this._point=1,this._context.moveTo(C,H))}};function L7(C){return C<0?-1:1}function e7(C,H,V){var L=C._x1-C._x0,e=H-C._x1,r=(C._y1-C._y0)/(L||e<0&&-0),M=(V-C._y1)/(e||L<0&&-0),t=(r*e+M*L)/(L+e);return(L7(r)+L7(M))*Math.min(Math.abs(r),Math.abs(M),.5*Math.abs(t))||0}function r7(C,H){var V=C._x1-C._x0;return V?(3*(C._y1-C._y0)/V-H)/2:H}function k5(C,H,V){var L=C._x0,e=C._y0,r=C._x1,M=C._y1,t=(r-L)/3;C._context.bezierCurveTo(L+t,e+t*H,r-t,M-t*V,r,M)}function _2(C){this._context=C}_2.prototype={areaStart:function(){this._line=0},areaEnd:function(){this._line=NaN},lineStart:function(){this._x0=this._x1=this._y0=this._y1=this._t0=NaN,this._point=0},lineEnd:function(){switch(this._point){case 2:this._context.lineTo(this._x1,this._y1);break;case 3:k5(this,this._t0,r7(this,this._t0));break}(this._line||this._line!==0&&this._point===1)&&this._context.closePath(),this._line=1-this._line},point:function(C,H){var V=NaN;if(C=+C,H=+H,!(C===this._x1&&H===this._y1)){switch(this._point){case 0:this._point=1,this._line?this._context.lineTo(C,H):this._context.moveTo(C,H);break;case 1:this._point=2;break;case 2:this._point=3,k5(this,r7(this,V=e7(this,C,H)),V);break;default:k5(this,this._t0,V=e7(this,C,H));break}this._x0=this._x1,this._x1=C,this._y0=this._y1,this._y1=H,this._t0=V}}};function N9(C){this._context=new u7(C)}(N9.prototype=Object.create(_2.prototype)).point=function(C,H){_2.prototype.point.call(this,H,C)};function u7(C){this._context=C}u7.prototype={moveTo:function(C,H){this._context.moveTo(H,C)},closePath:function(){this._context.closePath()},lineTo:function(C,H){this._context.lineTo(H,C)},bezierCurveTo:function(C,H,V,L,e,r){this._context.bezierCurveTo(H,C,L,V,r,e)}};function F5(C){return new _2(C)}function $9(C){this._context=C}$9.prototype={areaStart:function(){this._line=0},areaEnd:function(){this._line=NaN},lineStart:function(){this._x=[],this._y=[]},lineEnd:function(){var C=this._x,H=this._y,V=C.length;if(V)if(this._line?this._context.lineTo(C[0],H[0]):this._context.moveTo(C[0],H[0]),V===2)this._context.lineTo(C[1],H[1]);else for(var L=M7(C),e=M7(H),r=0,M=1;M<V;++r,++M)this._context.bezierCurveTo(L[0][r],e[0][r],L[1][r],e[1][r],C[M],H[M]);(this._line||this._line!==0&&V===1)&&this._context.closePath(),this._line=1-this._line,this._x=this._y=null},point:function(C,H){this._x.push(+C),this._y.push(+H)}};function M7(C){var H,V=C.length-1,L,e=new Array(V),r=new Array(V),M=new Array(V);for(e[0]=0,r[0]=2,M[0]=C[0]+2*C[1],H=1;H<V-1;++H)e[H]=1,r[H]=4,M[H]=4*C[H]+2*C[H+1];for(e[V-1]=2,r[V-1]=7,M[V-1]=8*C[V-1]+C[V],H=1;H<V;++H)L=e[H]/r[H-1],r[H]-=L,M[H]-=L*M[H-1];for(e[V-1]=M[V-1]/r[V-1],H=V-2;H>=0;--H)e[H]=(M[H]-e[H+1])/r[H];for(r[V-1]=(C[V]+e[V-1])/2,H=0;H<V-1;++H)r[H]=2*C[H+1]-e[H+1];return[e,r]}function W9(C,H){this._context=C,this._t=H}W9.prototype={areaStart:function(){this._line=0},areaEnd:function(){this._line=NaN},lineStart:function(){this._x=this._y=NaN,this._point=0},lineEnd:function(){0<this._t&&this._t<1&&this._point===2&&this._context.lineTo(this._x,this._y),(this._line||this._line!==0&&this._point===1)&&this._context.closePath(),this._line>=0&&(this._t=1-this._t,this._line=1-this._line)},point:function(C,H){switch(C=+C,H=+H,this._point){case 0:this._point=1,this._line?this._context.lineTo(C,H):this._context.moveTo(C,H);break;case 1:this._point=2;default:{if(this._t<=0)this._context.lineTo(this._x,H),this._context.lineTo(C,H);else{var V=this._x*(1-this._t)+C*this._t;this._context.lineTo(V,this._y),this._context.lineTo(V,H)}break}}this._x=C,this._y=H}};var I9={"\xB0F":4,"%":8,hPa:4,inHg:.12};function R2(C){let H=C.series.map(t=>t.rows);H.push((C.marks??[]).map(({band:t})=>t));let V=a5(H,t=>a5(t,o=>o[2]??o[1]))??0,L=I1(H,t=>I1(t,o=>o[3]??o[1]))??0,e=Math.max(L-V,I9[C.unit]??2),r=(V+L)/2,M=(C.thresholds??[]).map(({at:t})=>t).filter(t=>Math.abs(t-r)<=e);return[Math.min(r-e/2,...M),Math.max(r+e/2,...M)]}function F2({band:[,,C,H],side:V},{y:L}){return V==="above"?L(H)-9:L(C)+9}function d1(C,H,V){return O5(C,[H,V])}function c7({kind:C,rows:H},{x:V,y:L}){return w5().x(r=>V(r[0])).y(r=>L(r[1]??0)).defined(r=>r[1]!==null).curve(C==="measured"?K1:F5).digits(1)(H)??""}function Z7({rows:C},{x:H,y:V}){return d7().x(e=>H(e[0])).y0(e=>V(e[2]??0)).y1(e=>V(e[3]??0)).defined(e=>e.length>3).curve(F5).digits(1)(C)??""}function S7(C){return C.flatMap((H,V)=>{let L=C[V-1]?.[0]??H[0];return H[0]-L>3600?[[L+3600,null],H]:[H]})}function h7({rows:C},H,V=0){let L=v2(C,([e])=>Math.abs(e-H));return L&&L[1]!==null&&Math.abs(L[0]-H)<=V?L:void 0}function E5([C,H],V){let L=C+60*((60-V.minuteOfDay(C)%60)%60);return J(L,H+1,3600)}function E2(C,H){let V=E5(C,H);return L=>{let e=[3,6,12].find(r=>V.length/r<=L)??24;return V.flatMap(r=>{let M=H.minuteOfDay(r)/60;return M%e?[]:[{at:r,text:H.time(r,M?"hour":"weekday")}]})}}var z9=6.6,U9=20,I=C=>C.length*z9/2;function f7(C,H,V,L){let[e,r]=[C.divider?18:4,V-20],M=C.marks?.length?U9:8,t=d1(R2(C),r-M,e+M),i=d1([t.invert(r-4),t.invert(e+4)],r,e).ticks(Math.max(4,V/50)),[n=0,a=1]=i,A=Math.max(0,Math.ceil(-Math.log10(a-n)-1e-6)),d=i.filter(m=>C.unit!=="%"||m>=0&&m<=100).map(m=>({at:m,text:L.number(m,A)})),p=6+2*Math.max(0,...d.map(({text:m})=>I(m)));return{x:d1(C.span,p,H),y:t,left:p,right:H,top:e,bottom:r,levels:d}}function D5(C,H,{x:V,left:L,right:e}){return Math.max(L+I(H),Math.min(V(C),e-I(H)))}var G9=13,Q9=12;function g7({thresholds:C=[],series:H,marks:V=[]},L){let{x:e,y:r,left:M,right:t,top:o,bottom:i}=L;if(!C.length)return v;let n=i0(H.map(({rows:A})=>A)).filter(([,A])=>A!==null).map(([A,d])=>[e(A),r(d??0)]),a=(A,d,p)=>n.push(...J(A,A+2*I(d),2).map(m=>[m,p]));for(let A of V)a(e(A.band[0])-I(A.text),A.text,F2(A,L));return C.map(({at:A,text:d,direction:p})=>{let m=r(A)>i?" \u2193":r(A)<o?" \u2191":"",[s,u]=[d+m,2*I(d+m)],g=r(A)+(p==="below"?9:-9),Z=Math.max(o+8,Math.min(g,i-8)),c=n.filter(w=>Math.abs(w[1]-Z)<G9),b=w=>c.filter(([V1])=>w-4<V1&&V1<w+u+4).length,f=v2(J(t-u,M,-Q9),b)??M;return a(f,s,Z),O`
      ${m?v:O`<path class="threshold" d="M${M},${r(A)}H${t}" />`}
      <text class="label limit" x=${f+u/2} y=${Z+4} text-anchor="middle">${s}</text>`})}var q9=52;function O7(C,H){return[C.shades?.map(V=>j9(V,H)),K9(C,H),X9(C,H),N5(C.series,H),g7(C,H),C.marks?.map(V=>Y9(V,H)),C.dot&&$5("measured",...C.dot,H)]}function N5(C,H){return[C.map(V=>O`<path class="band ${V.kind}" d=${Z7(V,H)} />`),C.map(V=>O`<path class="line ${V.kind}" d=${c7(V,H)} />`)]}function $5(C,H,V,{x:L,y:e}){return O`<circle class="dot ${C}" cx=${L(H)} cy=${e(V)} r="4.5" />`}function j9({from:C,to:H,kind:V},L){let{x:e,top:r,bottom:M}=L,t=e(H)-e(C),o=`translate(${e(C)+4} ${r+4}) scale(0.5)`;return O`
    <rect class=${V} x=${e(C)} y=${r} width=${t} height=${M-r} />
    ${V==="night"&&t>24?O`<path class="moon" d=${K3} transform=${o} />`:v}`}function K9(C,{x:H,y:V,left:L,right:e,bottom:r,levels:M}){let t=C.ticks((e-L)/q9).filter(({at:o,text:i})=>H(o)-I(i)>=0&&H(o)+I(i)<=e);return[M.map(({at:o,text:i})=>O`
        <path class="grid" d="M${L},${Math.round(V(o))+.5}H${e}" />
        <text x=${L-6} y=${V(o)+4} text-anchor="end">${i}</text>`),t.map(({at:o,text:i})=>O`
        <path class="grid" d="M${Math.round(H(o))+.5},${r}v4" />
        <text x=${H(o)} y=${r+16} text-anchor="middle">${i}</text>`)]}function X9({divider:C},H){if(!C)return v;let{at:V,text:L,anchor:e}=C;return O`
    <path class="divider" d="M${Math.round(H.x(V))+.5},${H.top-2}V${H.bottom}" />
    <text x=${e?H.x(V):D5(V,L,H)} y=${H.top-7} text-anchor=${e??"middle"}>${L}</text>`}function Y9(C,H){let{band:[V,L,e,r],text:M}=C,{x:t,y:o}=H;return O`
    <path class="whisker" d="M${t(V)-3},${o(e)}h6h-3V${o(r)}h-3h6" />
    <circle class="mark" cx=${t(V)} cy=${o(L)} r="3" />
    <text class="label extreme" x=${D5(V,M,H)} y=${F2(C,H)+4} text-anchor="middle">${M}</text>`}var J9={"\xB0F":1,"%":3,hPa:1,inHg:.03},C6=5,y7=48,H6=5,V6=3,X1=C=>J9[C]??.5,k7=C=>(C.probability??0)>=C6;function b7([,C,H,V],L,e){let r=s1(L);return e.quantity(C,L,r===1&&V-H>2?0:r)}var I5=["low","high"];function z5(C,H,V){let L=r=>{let M=r[1]-H.curve[0][1];return{kind:C,band:r,change:C==="high"?M:-M}},e=L(H.sooner[C]??H[C]);return e.change>=X1(V)?e:L(H[C])}function w7(C,H,V){let L=I5.map(t=>z5(t,C,H)),e=o0(L,({change:t})=>t),r=L.filter(({change:t})=>t>=X1(H)).sort((t,o)=>t.band[0]-o.band[0]),M=V.filter(t=>k7(t)&&t.threshold!==null).map(t=>t.direction==="below"?"low":"high");return r.find(({kind:t})=>M.includes(t))??r.find(({change:t})=>t>=e/4)}function P7(C,H,V){return C-H>12*3600&&V.minuteOfDay(C)<=V.minuteOfDay(H)}function T7(C,H,V,L){let[e,r]=C.curve[0],M=w7(C,H,V);if(!M)return[`\u2192 ${L.quantity(r,H)}`];let t=L.time(M.band[0],"hour");return[`${M.kind==="low"?"\u2193":"\u2191"} ${b7(M.band,H,L)}`,P7(M.band[0],e,L)?L.say("forecast.tomorrow",{time:t}):t]}function D2(C,H,V,L){let[e,r]=C.curve[0],M=w7(C,H,V);if(!M)return L.say("forecast.steady",{value:L.quantity(r,H)});let[t]=M.band;return L.say(`forecast.${M.kind}${P7(t,e,L)?"_tomorrow":""}`,{value:b7(M.band,H,L),time:L.time(t,"hour")})}var U5=C=>C.probability===null,w1=["alarm","blind","looming","calm"];function p1(C){return C.alarm?"alarm":U5(C)?"blind":k7(C)?"looming":"calm"}function N2(C,H){let V=C.map(p1);return H&&V.push("blind"),w1.find(L=>V.includes(L))??"calm"}function P1(C){let H=V=>w1.indexOf(p1(V));return C.filter(V=>p1(V)!=="calm").sort((V,L)=>H(V)-H(L)||(L.probability??0)-(V.probability??0))}function G5({probability:C,happening:H},V){return C===null?V.say("watch.unknown"):H?V.say("watch.happening"):V.percent(C)}function $2(C,H){return H.say("watch.state",{name:C.name,state:G5(C,H)})}function B7({doubt:C,last_reading:H,unit:V},L,e,r){let M=o=>r.time(o,e-o<6*86400?"moment":"dated");return C?[r.say("doubt.since",{name:L,since:M(C.since)}),r.say("doubt.text",{value:r.quantity(C.value,V)})]:[H?r.say("stale.since",{name:L,since:M(H)}):r.say("stale.never",{name:L}),r.say("stale.text")]}function W5(C){return C===null||Math.abs(C)<H6?"same":C>0?"better":"worse"}function Y1(C){return C?.provider&&C.provider.count>=y7?C.provider:void 0}function Q5(C){if(C.count<y7)return"early";let H=W5(C.skill),V=Y1(C);return H==="better"&&W5(V?.skill??null)==="worse"?"same":H}function q5(C,H){let V=s1(H);return C<(H==="%"?10:10**-V)?V+1:V}function _7(C,H,V,L){let e=L.quantity(C.error,V,q5(C.error,V)),r=L.say("record.error",{error:e,hours:H});if(Q5(C)==="early")return[r,L.say("record.early")];let M=(i,n)=>L.say(`record.${i}_${W5(n)}`,{share:L.percent(Math.abs(n??0))}),t=[M("persistence",C.skill)],o=Y1(C);return o?t.push(M("provider",o.skill)):C.provider&&t.push(L.say("record.provider_early")),[r,...t]}function R7(C,H,V,L){let e=C.days.slice(0,V6),r=t0(e,([,t,,,o])=>t-o)??0;if(Math.abs(r)<X1(V))return L.say("outlook.normal",{days:e.length});let M=r>0?"above":"below";return L.say(H==="temperature"?`outlook.${M}_temperature`:`outlook.${M}`,{days:e.length,difference:L.quantity(Math.abs(r),V)})}var J1={unset:I3,missing:W3,disabled:G3,failed:B3,starting:t1};function R(C){return l`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${C} /></svg>`}function m1(C,H,V,L,e){return l`
    <div class="buttons ${C}" role="group" aria-label=${H}>
      ${V.map(r=>l`
          <button
            aria-pressed=${r.value===L}
            aria-label=${r.label??v}
            title=${r.label??v}
            @click=${()=>e(r.value)}
          >
            ${r.content}
          </button>
        `)}
    </div>
  `}function q(C,H,V){return l`<div class="empty" role="status">${R(C)}<b>${H}</b><span>${V}</span></div>`}function T1(C,H,V){let L=C.series.filter(({rows:r})=>L0(r,M=>M[1])>1).reverse(),e=[...L];return L.some(({rows:r})=>r.some(M=>M.length>3))&&e.push({kind:"range",label:H}),l`
    <weatherglass-chart .plot=${C} .format=${V}></weatherglass-chart>
    <div class="legend">
      ${e.map(({kind:r,label:M})=>l`<span><i class="key ${r}"></i>${M}</span>`)}
    </div>
  `}function W2({place:C,format:H}){return H.say("series.band",{confidence:H.percent(C.confidence)})}function F7(C){let{place:H,target:V,format:L}=C,e=V.measured.some(([,r])=>r!==null);return l`
    ${V.forecast?l`<p class="headline">${L6(C)}</p>`:v}
    ${e?T1(e6(C),W2(C),L):v}
    ${V.forecast&&H.progress<100?M6(C):v}
  `}function L6({target:C,watches:H,format:V}){return[C.forecast&&D2(C.forecast,C.unit,H,V),P1(H).map(L=>l` <span class=${p1(L)}>${$2(L,V)}.</span>`)]}function j5({target:C,format:H}){return[{kind:"forecast",label:H.say("series.forecast"),rows:C.forecast?.curve??[]},{kind:"measured",label:H.say("series.measured"),rows:C.measured}]}function e6(C){let{config:H,place:V,target:L,watches:e,format:r}=C,{forecast:M,unit:t}=L,o=M?.curve.at(-1)?.[0]??V.now+86400,i=[V.now-86400,o],n=j5(C);H.provider&&M&&n.unshift({kind:"provider",label:r.say("series.provider"),rows:M.provider});let a=E5([i[0],V.now-1],r);return{title:r.say("view.forecast"),unit:t,span:i,series:n,ticks:E2(i,r),stops:[...a,...M?.curve.map(([A])=>A)??[]],nameOf:A=>r.time(A,"moment"),shades:V.nights.filter(([A])=>A<o).map(([A,d])=>({from:A,to:Math.min(d,o),kind:"night"})),divider:{at:V.now,text:r.say("chart.now")},thresholds:e.flatMap(({name:A,threshold:d,direction:p})=>{if(d===null)return[];let m=r.quantity(d,t,Number.isInteger(d)?0:void 0);return[{at:d,direction:p,text:`${A} ${m}`}]}),marks:M?r6(M,C):[],dot:M?[V.now,M.curve[0][1]]:void 0}}function r6(C,{place:H,target:{unit:V},format:L}){let e=([r,M])=>r-H.now<=3600&&Math.abs(M-C.curve[0][1])<X1(V);return I5.flatMap(r=>[...new Set([z5(r,C,V).band,C[r]])].filter(M=>!e(M)).map(M=>({band:M,label:L.say(M===C[r]?`series.${r}`:`series.next_${r}`),text:L.quantity(M[1],V),side:r==="low"?"below":"above"})))}function M6({place:C,format:H}){return l`
    <div class="notice" role="status">
      ${R(Q3)}
      <div>
        <b>${H.say("learning.title",{progress:H.percent(C.progress)})}</b>
        ${H.say("learning.text")}
        <div class="meter"><i style="width: ${C.progress}%"></i></div>
      </div>
    </div>
  `}var I2={temperature:q3,humidity:j3,pressure:$3},t6=[["forecast",E3],["track_record",R3],["outlook",F3]];function E7(C,H){let{config:V,place:L,format:e,select:r}=H,M=t6.map(([o,i])=>({value:o,content:R(i),label:e.say(`view.${o}`)})),t=y.target.filter(o=>o in L.targets||o===V.target).map(o=>{let{forecast:i,unit:n=""}=L.targets[o]??{},a=i?e.quantity(i.curve[0][1],n):"\u2013",A=l`<small>${e.say(`target.${o}`)}</small> <b>${a}</b>`;return{value:o,content:A}});return l`
    <header>
      <h2>${C} <small>${e.say(`view.${V.view}`)}</small></h2>
      ${m1("views",e.say("option.view"),M,V.view,o=>r({view:o}))}
    </header>
    ${t.length>1?m1("tabs",e.say("option.target"),t,V.target,o=>r({target:o})):l`<p class="reading">${t[0]?.content}</p>`}
  `}var i6={alarm:P3,blind:N3};function C2(C,H,V){return l`
    <div class="tile quiet" role="status">
      <span class="badge">${R(C)}</span>
      <span class="lines"><b>${H}</b><span title=${V}>${V}</span></span>
    </div>
  `}function D7(C,H,V){let{config:L,place:e,target:r,watches:M,format:t}=C,o=r.forecast?A6(C):v;return K5({name:H,place:e,quantity:L.target,sensor:r,watches:M},t,V,o)}function K5({name:C,place:H,quantity:V,sensor:L,watches:e},r,M,t=v){let{forecast:o,unit:i}=L,n=e.filter(({target:p})=>p===V),a=N2(e,!o),A=o&&` \xB7 ${r.quantity(o.curve[0][1],i)}`,d=o&&H.progress<100?` \xB7 ${r.say("learning.short")}`:v;return l`
    <button class="tile" data-urgency=${a} @click=${()=>M(L.source)}>
      <span class="badge">${R(i6[a]??I2[V])}</span>
      <span class="lines">
        <b>${C}<span class="roomy">${A}</span>${d}</b>
        ${o?o6(o,i,n,r):l`<span>${r.say(L.doubt?"doubt.title":"stale.title")}</span>`}
        <span class="watches">${P1(e).map(p=>a6(p,r))}</span>
      </span>
      ${t}
    </button>
  `}function o6(C,H,V,L){let e=T7(C,H,V,L);return l`
    <span class="turn sentence">${D2(C,H,V,L)}</span>
    <span class="turn abridged">${e.map(r=>l`<span>${r}</span> `)}</span>
  `}function a6(C,H){return l`
    <span class="watch ${p1(C)}" title=${$2(C,H)}>
      <span class="name">${C.name}</span> <span>${G5(C,H)}</span>
    </span>
  `}function A6(C){let{now:H}=C.place,V=j5(C).map(r=>({...r,rows:r.rows.filter(([M])=>M>=H-86400/2)})),L=d1([H-86400/2,H+86400],1,99),e=d1(R2({series:V,unit:C.target.unit}),35,1);return l`
    <svg class="sparkline" viewBox="0 0 100 36" preserveAspectRatio="none" aria-hidden="true">
      ${N5(V,{x:L,y:e})}
    </svg>
  `}function $7(C,H,V,L){if(!C.places.length)return q(J1.unset,V.say("home.none"),V.say("home.none_text"));let e=r=>"state"in r?C2(J1[r.state],r.name??"",V.say(`${r.state}.title`)):K5(r,V,L);return l`
    <header><h2>${H.name||V.say("view.home")}</h2></header>
    ${n6(C,H.target).map(e)}
  `}function n6({places:C},H){let V=L=>"state"in L?0:I1(P1(L.watches),({probability:e})=>e)??0;return C.flatMap(L=>L.state==="running"?d6(L,H):[L]).sort((L,e)=>N7(L)-N7(e)||V(e)-V(L)||(L.name??"").localeCompare(e.name??""))}function d6(C,H){let{name:V,targets:L,watches:e}=C;for(let r of[H,...y.target]){let M=L[r];if(M)return[{name:V,place:C,quantity:r,sensor:M,watches:e}]}return[]}function N7(C){return"state"in C?C.state==="disabled"?w1.length:w1.indexOf("blind"):w1.indexOf(N2(C.watches,!C.sensor.forecast))}function W7({place:C,target:H,watches:V,sourceName:L,format:e}){if(H.forecast)return v;let[r,M]=B7(H,L,C.now,e);return l`
    <div class="notice warning" role="status">
      ${R(_3)}
      <div>
        <b>${r}</b>
        ${M}
        ${V.filter(U5).map(({name:t})=>l`<b>${e.say("watch.blind",{name:t})}</b>`)}
      </div>
    </div>
  `}function I7(C){let{config:H,target:V,format:L,select:e}=C,{outlook:r}=V;if(!r)return q(t1,L.say("outlook.none"),L.say("outlook.none_text"));let{skilful_days:M,basis:t}=r,o=m1("chips",L.say("option.days"),y.days.map(i=>({value:i,content:L.say("unit.days",{days:i})})),H.days,i=>e({days:i}));return l`
    <div>
      <p class="headline">${R7(r,H.target,V.unit,L)}</p>
      <p class="detail">${L.say(M?"outlook.skill":"outlook.no_skill",{days:M})}</p>
    </div>
    ${o} ${T1(p6(r,C),W2(C),L)}
    ${t==="own_seasons"?v:l`<p class="note">${L.say(`outlook.${t}`)}</p>`}
  `}function p6(C,{config:H,target:V,format:L}){let e=C.days.slice(0,H.days),r=e.map(([a])=>a),M=C.days[0][0],t=r.at(-1)??M,o=Math.max(M,M+(C.skilful_days-.5)*86400),i=o<t,n=o-M>t-o?{at:o,text:L.say("outlook.skill_ends"),anchor:"end"}:{at:o,text:L.say("outlook.unproven"),anchor:"start"};return{title:L.say("view.outlook"),unit:V.unit,span:[M,t],series:[{kind:"forecast",label:L.say("series.daily_mean"),rows:e.map(([a,A,d,p])=>[a,A,d,p])},{kind:"normal",label:L.say("series.normal"),rows:e.map(([a,,,,A])=>[a,A])}],ticks:a=>{let A=Math.ceil(1.2*e.length/a);return r.filter((d,p)=>p%A===Math.floor(A/3)).map(d=>({at:d,text:L.time(d,"date")}))},stops:r,nameOf:a=>L.time(a,"day"),shades:i?[{from:o,to:t,kind:"unproven"}]:[],divider:i&&C.skilful_days?n:void 0}}var X5=[15,60,180,360,720,1440];function m6(C){return C?{ours:C.error,persistence:C.persistence_error}:{}}function l6(C){let H=Y1(C);return H?{ours:H.our_error,provider:H.error}:{}}function z7({config:C,target:H,format:V}){let L=X5.map(p=>H.record.scores[`${p}min`]),[e,r]=[L.map(m6),L.map(l6)],M=[...e,...r].flatMap(p=>Object.values(p)),[t=0,o=0]=e0(M),i=q5(t,H.unit),n=(p,m)=>{if(m===void 0)return l`<td>–</td>`;let s=V.number(m,i),u=Math.min(...Object.values(p));return l`
      <td class=${s===V.number(u,i)?"best":""}>
        ${s}
        <div class="meter"><i style="width: ${100*m/(o||1)}%"></i></div>
      </td>
    `},a=(p,m)=>l`
    <tr class=${m}>
      <th scope="row">${V.say(`rival.${m}`)}</th>
      ${p.map(s=>n(s,s[m]))}
    </tr>
  `,A=()=>l`
    <tbody>
      <tr><th scope="rowgroup" colspan=${X5.length+1}>${V.say("record.provider_hours")}</th></tr>
      ${a(r,"ours")} ${a(r,"provider")}
    </tbody>
  `,d=p=>l`
    <th scope="col" class=${p===C.hours*60?"chosen":""}>
      ${p<60?V.say("unit.minutes",{minutes:p}):V.say("unit.hours",{hours:p/60})}
    </th>
  `;return l`
    <table>
      <caption>${V.say("record.errors",{unit:H.unit})}</caption>
      <tbody>
        <tr><td></td>${X5.map(d)}</tr>
        ${a(e,"ours")} ${a(e,"persistence")}
      </tbody>
      ${L.some(Y1)?A():v}
    </table>
  `}function U7(C,H){return l`
    <section>
      <h3>
        ${H.say("record.coverage",{share:H.percent(C.coverage)})}
        <small>${H.say("record.aim",{share:H.percent(C.confidence)})}</small>
      </h3>
      <div class="meter">
        <i style="width: ${C.coverage}%"></i>
        <i class="aim" style="inset-inline-start: ${C.confidence}%"></i>
      </div>
    </section>
  `}function G7({config:C,target:H,format:V}){let L=Object.entries(H.record.horizons[C.hours].members).filter(([,r])=>r>=.5).sort(([,r],[,M])=>M-r);if(!L.length)return v;let e=r=>{let M=`member.${r}`;return V.has(M)?V.say(M):r};return l`
    <section>
      <h3>${V.say("record.members")}</h3>
      <div class="stack">
        ${L.map(([r,M])=>l`<i data-member=${r} style="flex: ${M}"></i>`)}
      </div>
      <div class="legend members">
        ${L.map(([r,M])=>l`<span><i class="swatch" data-member=${r}></i>${e(r)} ${V.percent(M)}</span>`)}
      </div>
    </section>
  `}var v6={paused:U3,early:t1,better:D3,same:z3,worse:T3};function Q7(C){let{config:H,target:V,format:L,select:e}=C,{hours:r}=H,M=V.record.scores[`${r*60}min`],t=m1("chips",L.say("option.hours"),y.hours.map(i=>({value:i,content:L.say("record.before",{hours:i})})),r,i=>e({hours:i}));if(!M){let i=L.say("record.none_text",{hours:r});return[t,q(t1,L.say("record.none"),i)]}let o=V.record.measured.some(([,i])=>i!==null);return l`
    ${x6(M,C)} ${t}
    ${o?T1(s6(C),L.say("series.range"),L):v}
    <div class="scores">
      ${z7(C)}
      <div>${U7(M,L)} ${G7(C)}</div>
    </div>
    <p class="note">
      ${L.say(`record.${V.record.basis}`,{count:L.number(M.count)})}
      ${L.say("record.renewed")}
    </p>
  `}function x6(C,{config:H,target:V,format:L}){let[e,...r]=_7(C,H.hours,V.unit,L),M=V.forecast?Q5(C):"paused";return l`
    <div class="verdict ${M}">
      ${R(v6[M])}
      <div>
        <p class="headline">${e}</p>
        ${r.map(t=>l`<p class="detail">${t}</p>`)}
      </div>
    </div>
  `}function s6({config:C,place:H,target:V,format:L}){let{measured:e,horizons:r}=V.record,{live:M,replayed:t}=r[C.hours],o=e.find(([,a])=>a!==null)?.[0]??e[0]?.[0]??H.now,i=[o,H.now],n=a=>S7(a.filter(([A])=>A>=o));return{title:L.say("view.track_record"),unit:V.unit,span:i,series:[{kind:"replayed",label:L.say("series.replayed"),rows:n(t)},{kind:"forecast",label:L.say("series.forecast"),rows:n(M)},{kind:"measured",label:L.say("series.measured"),rows:e.filter(([a])=>a>=o)}],ticks:E2(i,L),stops:u6(i),nameOf:a=>L.time(a,"moment")}}function u6([C,H]){return J(Math.ceil(C/3600)*3600,H+1,3600)}var c6={forecast:F7,track_record:Q7,outlook:I7},Z6={forecast:8,track_record:13,outlook:9,compact:1,home:6},H2=C=>C?.view==="home",z2=class extends _{static styles=[a2,k3,y3,b3,w3];static properties={config:{state:!0},connection:{state:!0},format:{state:!0},payload:{state:!0}};states={};unfollow;static getConfigElement(){return document.createElement(`${K}-editor`)}static async getStubConfig(H){let L=(await n2(H.connection)).find(({state:e})=>e==="loaded");return L?{place:L.entry_id}:{}}set hass(H){this.connection=H.connection,this.format=p2.of(H.locale,H.config.time_zone),this.states=H.states}setConfig(H){this.config=A2(H,F.ofPage())}getCardSize(){return Z6[this.config?.view??"forecast"]}getGridOptions(){return this.config?.view==="compact"?{columns:6,rows:1,min_columns:6,min_rows:1,max_rows:1}:{columns:12,rows:"auto",min_columns:9,min_rows:6}}connectedCallback(){super.connectedCallback(),this.hasUpdated&&this.followPlace()}disconnectedCallback(){super.disconnectedCallback(),this.followPlace()}willUpdate(H){let V=H.get("config");(H.has("config")&&(V?.place!==this.config?.place||H2(V)!==H2(this.config))||H.has("connection"))&&(this.payload=void 0,this.followPlace())}followPlace(){this.unfollow?.(),this.unfollow=void 0;let{config:H,connection:V}=this;this.isConnected&&V&&(H2(H)||H?.place)&&(this.unfollow=Z3(V,H2(H)?void 0:H?.place,L=>{this.payload=L}))}render(){let{config:H,format:V,payload:L}=this;if(!H||!V)return v;let e=H.name||L&&"name"in L&&L.name||"Weatherglass",r=v;if(L?.state==="home")r=$7(L,H,V,this.open);else if(L?.state==="running")r=this.renderPlace(e,H,L,V);else if(L||!(H.place||H2(H))){let M=L?.state??"unset",[t,o]=[J1[M],V.say(`${M}.title`)];r=H.view==="compact"?C2(t,e,o):q(t,o,V.say(`${M}.text`,{name:e}))}return l`<ha-card><div class="card ${H.view}-view ${H.target}">${r}</div></ha-card>`}open=H=>d2(this,"hass-more-info",{entityId:H});renderPlace(H,V,L,e){let r=i=>{this.config={...V,...i}},M=L.targets[V.target],t=()=>E7(H,{config:V,place:L,format:e,select:r});if(!M){let[i,n]=[I2[V.target],e.say(`no_sensor.${V.target}`)];return V.view==="compact"?C2(i,H,n):[t(),q(i,n,e.say("no_sensor.text",{name:L.name}))]}let o={config:V,place:L,target:M,watches:L.watches.filter(i=>i.target===V.target),sourceName:this.states[M.source]?.attributes.friendly_name??M.source,format:e,select:r};return V.view==="compact"?D7(o,H,this.open):V.view==="home"?v:[t(),W7(o),c6[V.view](o)]}};var q7={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},U2=C=>(...H)=>({_$litDirective$:C,values:H}),B1=class{constructor(H){}get _$AU(){return this._$AM._$AU}_$AT(H,V,L){this._$Ct=H,this._$AM=V,this._$Ci=L}_$AS(H,V){return this.update(H,V)}update(H,V){return this.render(...V)}};var S6={},j7=U2(class extends B1{constructor(){super(...arguments),this.ot=S6}render(C,H){return H()}update(C,[H,V]){if(Array.isArray(H)){if(Array.isArray(this.ot)&&this.ot.length===H.length&&H.every((L,e)=>L===this.ot[e]))return B}else if(this.ot===H)return B;return this.ot=Array.isArray(H)?Array.from(H):H,this.render(H,V)}});var K7="important",h6=" !"+K7,X7=U2(class extends B1{constructor(C){if(super(C),C.type!==q7.ATTRIBUTE||C.name!=="style"||C.strings?.length>2)throw Error("The `styleMap` directive must be used in the `style` attribute and must be the only part in the attribute.")}render(C){return Object.keys(C).reduce((H,V)=>{let L=C[V];return L==null?H:H+`${V=V.includes("-")?V:V.replace(/(?:^(webkit|moz|ms|o)|)(?=[A-Z])/g,"-$&").toLowerCase()}:${L};`},"")}update(C,[H]){let{style:V}=C.element;if(this.ft===void 0)return this.ft=new Set(Object.keys(H)),this.render(H);for(let L of this.ft)H[L]==null&&(this.ft.delete(L),L.includes("-")?V.removeProperty(L):V[L]=null);for(let L in H){let e=H[L];if(e!=null){this.ft.add(L);let r=typeof e=="string"&&e.endsWith(h6);L.includes("-")||r?V.setProperty(L,r?e.slice(0,-11):e,r?K7:""):V[L]=e}}return B}});var f6=450,g6=8,O6={ArrowLeft:-1,ArrowDown:-1,ArrowRight:1,ArrowUp:1,PageDown:-6,PageUp:6,Home:-1/0,End:1/0},G2=class extends _{static styles=[a2,x3];static properties={plot:{attribute:!1},format:{attribute:!1},size:{state:!0},pointedAt:{state:!0}};frame;observer=new ResizeObserver(([H])=>{this.size=H?.contentRect});connectedCallback(){super.connectedCallback(),this.observer.observe(this)}disconnectedCallback(){super.disconnectedCallback(),this.observer.disconnect()}willUpdate(H){this.size?.width&&["plot","format","size"].some(V=>H.has(V))&&(this.frame=f7(this.plot,this.size.width,this.size.height,this.format))}render(){let{plot:H,frame:V}=this;if(!V)return v;let L=H.stops[this.stop]??H.span[0],[e,r]=[H.nameOf(L),this.readingsAt(L)],M=r.map(({label:i,text:n,band:a})=>`${i} ${n} ${a}`.trim()),t=this.pointedAt!==void 0,o=O`
      <path class="crosshair" d="M${V.x(L)},${V.top}V${V.bottom}" />
      ${r.map(({kind:i,at:n,value:a})=>$5(i,n,a,V))}`;return l`
      <div
        role="slider"
        tabindex="0"
        aria-label=${H.title}
        aria-valuemin="0"
        aria-valuemax=${H.stops.length-1}
        aria-valuenow=${this.stop}
        aria-valuetext=${[e,...M].join(", ")}
        @pointerdown=${this.point}
        @pointermove=${this.point}
        @pointerleave=${this.leave}
        @pointercancel=${this.hide}
        @keydown=${this.step}
        @blur=${this.hide}
      >
        <svg aria-hidden="true">
          ${j7([V],()=>O7(H,V))} ${t?o:v}
        </svg>
        ${t?this.renderTooltip(e,r,V.x(L)/V.right):v}
      </div>
    `}renderTooltip(H,V,L){let e={left:`${100*L}%`,translate:`${-100*L}% 0`};return l`
      <div class="tooltip" style=${X7(e)}>
        <b>${H}</b>
        ${V.map(({kind:r,label:M,text:t,band:o})=>l`
            <div><i class="key ${r}"></i>${M} <b>${t}</b> <small>${o}</small></div>
          `)}
      </div>
    `}get stop(){let{stops:H,divider:V,span:L}=this.plot;return C0(H,this.pointedAt??V?.at??L[1])}readingsAt(H){let{format:V,plot:L}=this,e=M=>V.number(M,s1(L.unit)),r=(L.marks??[]).map(({label:M,band:t})=>({kind:"forecast",label:M,rows:[t]}));return[...L.series,...r].reverse().flatMap(M=>{let[t,o,i,n]=h7(M,H,f6)??[];if(t===void 0||o==null)return[];if(i!==void 0&&i===n&&t===L.dot?.[0])return[];let a=i===void 0||n===void 0?"":V.say("chart.range",{lower:e(i),upper:e(n)});return[{...M,at:t,value:o,band:a,text:V.quantity(o,L.unit)}]})}point(H){if(!this.frame)return;let{x:V}=this.frame,L=H.clientX-this.getBoundingClientRect().left,e=this.plot.marks?.find(({band:r})=>Math.abs(V(r[0])-L)<=g6);this.pointedAt=e?.band[0]??V.invert(L)}leave(H){H.pointerType!=="touch"&&this.hide()}hide(){this.pointedAt=void 0}step(H){let[V,{stops:L}]=[O6[H.key],this.plot];H.key==="Escape"&&this.hide(),V!==void 0&&(H.preventDefault(),this.pointedAt=L[Math.max(0,Math.min(this.stop+V,L.length-1))])}};var Q2=class extends _{static properties={hass:{attribute:!1},config:{state:!0}};setConfig(H){this.config=A2(H,F.ofPage())}render(){let{hass:H,config:V}=this;if(!H||!V)return v;let L=new F(H.locale.language);return l`
      <ha-form
        .hass=${H}
        .data=${{...V,hours:String(V.hours),days:String(V.days)}}
        .schema=${y6(V,L)}
        .computeLabel=${({name:e})=>e&&L.say(`option.${e}`)}
        @value-changed=${this.change}
      ></ha-form>
    `}change(H){H.stopPropagation();let{value:V}=H.detail,L=t5,r=Object.entries({...V,hours:Number(V.hours),days:Number(V.days)}).filter(([M,t])=>t&&t!==L[M]);d2(this,"config-changed",{config:Object.fromEntries(r)})}};function y6({view:C},H){let V=(r,M,t)=>({name:r,required:!0,selector:{select:{mode:"dropdown",options:M.map(o=>({value:String(o),label:t(o)}))}}}),L={forecast:[{name:"provider",selector:{boolean:{}}}],track_record:[V("hours",y.hours,r=>H.say("record.before",{hours:r}))],outlook:[V("days",y.days,r=>H.say("unit.days",{days:r}))],compact:[],home:[]};return[...C==="home"?[]:[{name:"place",required:!0,selector:{config_entry:{integration:X}}}],{name:"name",selector:{text:{}}},{name:"",type:"grid",schema:[V("view",y.view,r=>H.say(`view.${r}`)),V("target",y.target,r=>H.say(`target.${r}`))]},...L[C]]}function k6(C,H){let{platform:V,device_id:L=""}=C.entities[H]??{},e=V===X&&C.devices[L]?.primary_config_entry;return e?{config:{type:`custom:${K}`,place:e}}:null}customElements.whenDefined("home-assistant").then(()=>{customElements.get(K)||(customElements.define("weatherglass-chart",G2),customElements.define(`${K}-editor`,Q2),customElements.define(K,z2),window.customCards??=[],window.customCards.push({type:K,name:"Weatherglass",get description(){return F.ofPage().say("picker.description")},preview:!0,getEntitySuggestion:k6}))});
