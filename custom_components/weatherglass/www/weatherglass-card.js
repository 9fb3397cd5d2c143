/*! Built from card/. The bundled libraries' licences are in LICENSES.txt. */
var n2=globalThis,d2=n2.ShadowRoot&&(n2.ShadyCSS===void 0||n2.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,a5=Symbol(),c3=new WeakMap,I1=class{constructor(H,V,L){if(this._$cssResult$=!0,L!==a5)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=H,this.t=V}get styleSheet(){let H=this.o,V=this.t;if(d2&&H===void 0){let L=V!==void 0&&V.length===1;L&&(H=c3.get(V)),H===void 0&&((this.o=H=new CSSStyleSheet).replaceSync(this.cssText),L&&c3.set(V,H))}return H}toString(){return this.cssText}},Z3=C=>new I1(typeof C=="string"?C:C+"",void 0,a5),B=(C,...H)=>{let V=C.length===1?C[0]:H.reduce((L,e,r)=>L+(M=>{if(M._$cssResult$===!0)return M.cssText;if(typeof M=="number")return M;throw Error("Value passed to 'css' function must be a 'css' function result: "+M+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(e)+C[r+1],C[0]);return new I1(V,C,a5)},S3=(C,H)=>{if(d2)C.adoptedStyleSheets=H.map(V=>V instanceof CSSStyleSheet?V:V.styleSheet);else for(let V of H){let L=document.createElement("style"),e=n2.litNonce;e!==void 0&&L.setAttribute("nonce",e),L.textContent=V.cssText,C.appendChild(L)}},A5=d2?C=>C:C=>C instanceof CSSStyleSheet?(H=>{let V="";for(let L of H.cssRules)V+=L.cssText;return Z3(V)})(C):C;var{is:I4,defineProperty:z4,getOwnPropertyDescriptor:U4,getOwnPropertyNames:G4,getOwnPropertySymbols:Q4,getPrototypeOf:q4}=Object,p2=globalThis,h3=p2.trustedTypes,j4=h3?h3.emptyScript:"",K4=p2.reactiveElementPolyfillSupport,z1=(C,H)=>C,n5={toAttribute(C,H){switch(H){case Boolean:C=C?j4:null;break;case Object:case Array:C=C==null?C:JSON.stringify(C)}return C},fromAttribute(C,H){let V=C;switch(H){case Boolean:V=C!==null;break;case Number:V=C===null?null:Number(C);break;case Object:case Array:try{V=JSON.parse(C)}catch{V=null}}return V}},g3=(C,H)=>!I4(C,H),f3={attribute:!0,type:String,converter:n5,reflect:!1,useDefault:!1,hasChanged:g3};Symbol.metadata??=Symbol("metadata"),p2.litPropertyMetadata??=new WeakMap;var Q=class extends HTMLElement{static addInitializer(H){this._$Ei(),(this.l??=[]).push(H)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(H,V=f3){if(V.state&&(V.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(H)&&((V=Object.create(V)).wrapped=!0),this.elementProperties.set(H,V),!V.noAccessor){let L=Symbol(),e=this.getPropertyDescriptor(H,L,V);e!==void 0&&z4(this.prototype,H,e)}}static getPropertyDescriptor(H,V,L){let{get:e,set:r}=U4(this.prototype,H)??{get(){return this[V]},set(M){this[V]=M}};return{get:e,set(M){let t=e?.call(this);r?.call(this,M),this.requestUpdate(H,t,L)},configurable:!0,enumerable:!0}}static getPropertyOptions(H){return this.elementProperties.get(H)??f3}static _$Ei(){if(this.hasOwnProperty(z1("elementProperties")))return;let H=q4(this);H.finalize(),H.l!==void 0&&(this.l=[...H.l]),this.elementProperties=new Map(H.elementProperties)}static finalize(){if(this.hasOwnProperty(z1("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(z1("properties"))){let V=this.properties,L=[...G4(V),...Q4(V)];for(let e of L)this.createProperty(e,V[e])}let H=this[Symbol.metadata];if(H!==null){let V=litPropertyMetadata.get(H);if(V!==void 0)for(let[L,e]of V)this.elementProperties.set(L,e)}this._$Eh=new Map;for(let[V,L]of this.elementProperties){let e=this._$Eu(V,L);e!==void 0&&this._$Eh.set(e,V)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(H){let V=[];if(Array.isArray(H)){let L=new Set(H.flat(1/0).reverse());for(let e of L)V.unshift(A5(e))}else H!==void 0&&V.push(A5(H));return V}static _$Eu(H,V){let L=V.attribute;return L===!1?void 0:typeof L=="string"?L:typeof H=="string"?H.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(H=>this.enableUpdating=H),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(H=>H(this))}addController(H){(this._$EO??=new Set).add(H),this.renderRoot!==void 0&&this.isConnected&&H.hostConnected?.()}removeController(H){this._$EO?.delete(H)}_$E_(){let H=new Map,V=this.constructor.elementProperties;for(let L of V.keys())this.hasOwnProperty(L)&&(H.set(L,this[L]),delete this[L]);H.size>0&&(this._$Ep=H)}createRenderRoot(){let H=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return S3(H,this.constructor.elementStyles),H}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(H=>H.hostConnected?.())}enableUpdating(H){}disconnectedCallback(){this._$EO?.forEach(H=>H.hostDisconnected?.())}attributeChangedCallback(H,V,L){this._$AK(H,L)}_$ET(H,V){let L=this.constructor.elementProperties.get(H),e=this.constructor._$Eu(H,L);if(e!==void 0&&L.reflect===!0){let r=(L.converter?.toAttribute!==void 0?L.converter:n5).toAttribute(V,L.type);this._$Em=H,r==null?this.removeAttribute(e):this.setAttribute(e,r),this._$Em=null}}_$AK(H,V){let L=this.constructor,e=L._$Eh.get(H);if(e!==void 0&&this._$Em!==e){let r=L.getPropertyOptions(e),M=typeof r.converter=="function"?{fromAttribute:r.converter}:r.converter?.fromAttribute!==void 0?r.converter:n5;this._$Em=e;let t=M.fromAttribute(V,r.type);this[e]=t??this._$Ej?.get(e)??t,this._$Em=null}}requestUpdate(H,V,L,e=!1,r){if(H!==void 0){let M=this.constructor;if(e===!1&&(r=this[H]),L??=M.getPropertyOptions(H),!((L.hasChanged??g3)(r,V)||L.useDefault&&L.reflect&&r===this._$Ej?.get(H)&&!this.hasAttribute(M._$Eu(H,L))))return;this.C(H,V,L)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(H,V,{useDefault:L,reflect:e,wrapped:r},M){L&&!(this._$Ej??=new Map).has(H)&&(this._$Ej.set(H,M??V??this[H]),r!==!0||M!==void 0)||(this._$AL.has(H)||(this.hasUpdated||L||(V=void 0),this._$AL.set(H,V)),e===!0&&this._$Em!==H&&(this._$Eq??=new Set).add(H))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(V){Promise.reject(V)}let H=this.scheduleUpdate();return H!=null&&await H,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[e,r]of this._$Ep)this[e]=r;this._$Ep=void 0}let L=this.constructor.elementProperties;if(L.size>0)for(let[e,r]of L){let{wrapped:M}=r,t=this[e];M!==!0||this._$AL.has(e)||t===void 0||this.C(e,void 0,r,t)}}let H=!1,V=this._$AL;try{H=this.shouldUpdate(V),H?(this.willUpdate(V),this._$EO?.forEach(L=>L.hostUpdate?.()),this.update(V)):this._$EM()}catch(L){throw H=!1,this._$EM(),L}H&&this._$AE(V)}willUpdate(H){}_$AE(H){this._$EO?.forEach(V=>V.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(H)),this.updated(H)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(H){return!0}update(H){this._$Eq&&=this._$Eq.forEach(V=>this._$ET(V,this[V])),this._$EM()}updated(H){}firstUpdated(H){}};Q.elementStyles=[],Q.shadowRootOptions={mode:"open"},Q[z1("elementProperties")]=new Map,Q[z1("finalized")]=new Map,K4?.({ReactiveElement:Q}),(p2.reactiveElementVersions??=[]).push("2.1.2");var p5=globalThis,O3=C=>C,m2=p5.trustedTypes,y3=m2?m2.createPolicy("lit-html",{createHTML:C=>C}):void 0,m5="$lit$",q=`lit$${Math.random().toFixed(9).slice(2)}$`,l5="?"+q,X4=`<${l5}>`,n1=document,G1=()=>n1.createComment(""),Q1=C=>C===null||typeof C!="object"&&typeof C!="function",s5=Array.isArray,_3=C=>s5(C)||typeof C?.[Symbol.iterator]=="function",d5=`[ 	
\f\r]`,U1=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,b3=/-->/g,w3=/>/g,a1=RegExp(`>|${d5}(?:([^\\s"'>=/]+)(${d5}*=${d5}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),k3=/'/g,P3=/"/g,B3=/^(?:script|style|textarea|title)$/i,v5=C=>(H,...V)=>({_$litType$:C,strings:H,values:V}),p=v5(1),g=v5(2),w8=v5(3),f=Symbol.for("lit-noChange"),m=Symbol.for("lit-nothing"),T3=new WeakMap,A1=n1.createTreeWalker(n1,129);function R3(C,H){if(!s5(C)||!C.hasOwnProperty("raw"))throw Error("invalid template strings array");return y3!==void 0?y3.createHTML(H):H}var F3=(C,H)=>{let V=C.length-1,L=[],e,r=H===2?"<svg>":H===3?"<math>":"",M=U1;for(let t=0;t<V;t++){let o=C[t],i,A,a=-1,n=0;for(;n<o.length&&(M.lastIndex=n,A=M.exec(o),A!==null);)n=M.lastIndex,M===U1?A[1]==="!--"?M=b3:A[1]!==void 0?M=w3:A[2]!==void 0?(B3.test(A[2])&&(e=RegExp("</"+A[2],"g")),M=a1):A[3]!==void 0&&(M=a1):M===a1?A[0]===">"?(M=e??U1,a=-1):A[1]===void 0?a=-2:(a=M.lastIndex-A[2].length,i=A[1],M=A[3]===void 0?a1:A[3]==='"'?P3:k3):M===P3||M===k3?M=a1:M===b3||M===w3?M=U1:(M=a1,e=void 0);let d=M===a1&&C[t+1].startsWith("/>")?" ":"";r+=M===U1?o+X4:a>=0?(L.push(i),o.slice(0,a)+m5+o.slice(a)+q+d):o+q+(a===-2?t:d)}return[R3(C,r+(C[V]||"<?>")+(H===2?"</svg>":H===3?"</math>":"")),L]},q1=class C{constructor({strings:H,_$litType$:V},L){let e;this.parts=[];let r=0,M=0,t=H.length-1,o=this.parts,[i,A]=F3(H,V);if(this.el=C.createElement(i,L),A1.currentNode=this.el.content,V===2||V===3){let a=this.el.content.firstChild;a.replaceWith(...a.childNodes)}for(;(e=A1.nextNode())!==null&&o.length<t;){if(e.nodeType===1){if(e.hasAttributes())for(let a of e.getAttributeNames())if(a.endsWith(m5)){let n=A[M++],d=e.getAttribute(a).split(q),l=/([.?@])?(.*)/.exec(n);o.push({type:1,index:r,name:l[2],strings:d,ctor:l[1]==="."?s2:l[1]==="?"?v2:l[1]==="@"?x2:p1}),e.removeAttribute(a)}else a.startsWith(q)&&(o.push({type:6,index:r}),e.removeAttribute(a));if(B3.test(e.tagName)){let a=e.textContent.split(q),n=a.length-1;if(n>0){e.textContent=m2?m2.emptyScript:"";for(let d=0;d<n;d++)e.append(a[d],G1()),A1.nextNode(),o.push({type:2,index:++r});e.append(a[n],G1())}}}else if(e.nodeType===8)if(e.data===l5)o.push({type:2,index:r});else{let a=-1;for(;(a=e.data.indexOf(q,a+1))!==-1;)o.push({type:7,index:r}),a+=q.length-1}r++}}static createElement(H,V){let L=n1.createElement("template");return L.innerHTML=H,L}};function d1(C,H,V=C,L){if(H===f)return H;let e=L!==void 0?V._$Co?.[L]:V._$Cl,r=Q1(H)?void 0:H._$litDirective$;return e?.constructor!==r&&(e?._$AO?.(!1),r===void 0?e=void 0:(e=new r(C),e._$AT(C,V,L)),L!==void 0?(V._$Co??=[])[L]=e:V._$Cl=e),e!==void 0&&(H=d1(C,e._$AS(C,H.values),e,L)),H}var l2=class{constructor(H,V){this._$AV=[],this._$AN=void 0,this._$AD=H,this._$AM=V}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(H){let{el:{content:V},parts:L}=this._$AD,e=(H?.creationScope??n1).importNode(V,!0);A1.currentNode=e;let r=A1.nextNode(),M=0,t=0,o=L[0];for(;o!==void 0;){if(M===o.index){let i;o.type===2?i=new g1(r,r.nextSibling,this,H):o.type===1?i=new o.ctor(r,o.name,o.strings,this,H):o.type===6&&(i=new u2(r,this,H)),this._$AV.push(i),o=L[++t]}M!==o?.index&&(r=A1.nextNode(),M++)}return A1.currentNode=n1,e}p(H){let V=0;for(let L of this._$AV)L!==void 0&&(L.strings!==void 0?(L._$AI(H,L,V),V+=L.strings.length-2):L._$AI(H[V])),V++}},g1=class C{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(H,V,L,e){this.type=2,this._$AH=m,this._$AN=void 0,this._$AA=H,this._$AB=V,this._$AM=L,this.options=e,this._$Cv=e?.isConnected??!0}get parentNode(){let H=this._$AA.parentNode,V=this._$AM;return V!==void 0&&H?.nodeType===11&&(H=V.parentNode),H}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(H,V=this){H=d1(this,H,V),Q1(H)?H===m||H==null||H===""?(this._$AH!==m&&this._$AR(),this._$AH=m):H!==this._$AH&&H!==f&&this._(H):H._$litType$!==void 0?this.$(H):H.nodeType!==void 0?this.T(H):_3(H)?this.k(H):this._(H)}O(H){return this._$AA.parentNode.insertBefore(H,this._$AB)}T(H){this._$AH!==H&&(this._$AR(),this._$AH=this.O(H))}_(H){this._$AH!==m&&Q1(this._$AH)?this._$AA.nextSibling.data=H:this.T(n1.createTextNode(H)),this._$AH=H}$(H){let{values:V,_$litType$:L}=H,e=typeof L=="number"?this._$AC(H):(L.el===void 0&&(L.el=q1.createElement(R3(L.h,L.h[0]),this.options)),L);if(this._$AH?._$AD===e)this._$AH.p(V);else{let r=new l2(e,this),M=r.u(this.options);r.p(V),this.T(M),this._$AH=r}}_$AC(H){let V=T3.get(H.strings);return V===void 0&&T3.set(H.strings,V=new q1(H)),V}k(H){s5(this._$AH)||(this._$AH=[],this._$AR());let V=this._$AH,L,e=0;for(let r of H)e===V.length?V.push(L=new C(this.O(G1()),this.O(G1()),this,this.options)):L=V[e],L._$AI(r),e++;e<V.length&&(this._$AR(L&&L._$AB.nextSibling,e),V.length=e)}_$AR(H=this._$AA.nextSibling,V){for(this._$AP?.(!1,!0,V);H!==this._$AB;){let L=O3(H).nextSibling;O3(H).remove(),H=L}}setConnected(H){this._$AM===void 0&&(this._$Cv=H,this._$AP?.(H))}},p1=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(H,V,L,e,r){this.type=1,this._$AH=m,this._$AN=void 0,this.element=H,this.name=V,this._$AM=e,this.options=r,L.length>2||L[0]!==""||L[1]!==""?(this._$AH=Array(L.length-1).fill(new String),this.strings=L):this._$AH=m}_$AI(H,V=this,L,e){let r=this.strings,M=!1;if(r===void 0)H=d1(this,H,V,0),M=!Q1(H)||H!==this._$AH&&H!==f,M&&(this._$AH=H);else{let t=H,o,i;for(H=r[0],o=0;o<r.length-1;o++)i=d1(this,t[L+o],V,o),i===f&&(i=this._$AH[o]),M||=!Q1(i)||i!==this._$AH[o],i===m?H=m:H!==m&&(H+=(i??"")+r[o+1]),this._$AH[o]=i}M&&!e&&this.j(H)}j(H){H===m?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,H??"")}},s2=class extends p1{constructor(){super(...arguments),this.type=3}j(H){this.element[this.name]=H===m?void 0:H}},v2=class extends p1{constructor(){super(...arguments),this.type=4}j(H){this.element.toggleAttribute(this.name,!!H&&H!==m)}},x2=class extends p1{constructor(H,V,L,e,r){super(H,V,L,e,r),this.type=5}_$AI(H,V=this){if((H=d1(this,H,V,0)??m)===f)return;let L=this._$AH,e=H===m&&L!==m||H.capture!==L.capture||H.once!==L.once||H.passive!==L.passive,r=H!==m&&(L===m||e);e&&this.element.removeEventListener(this.name,this,L),r&&this.element.addEventListener(this.name,this,H),this._$AH=H}handleEvent(H){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,H):this._$AH.handleEvent(H)}},u2=class{constructor(H,V,L){this.element=H,this.type=6,this._$AN=void 0,this._$AM=V,this.options=L}get _$AU(){return this._$AM._$AU}_$AI(H){d1(this,H)}},E3={M:m5,P:q,A:l5,C:1,L:F3,R:l2,D:_3,V:d1,I:g1,H:p1,N:v2,U:x2,B:s2,F:u2},Y4=p5.litHtmlPolyfillSupport;Y4?.(q1,g1),(p5.litHtmlVersions??=[]).push("3.3.3");var D3=(C,H,V)=>{let L=V?.renderBefore??H,e=L._$litPart$;if(e===void 0){let r=V?.renderBefore??null;L._$litPart$=e=new g1(H.insertBefore(G1(),r),r,void 0,V??{})}return e._$AI(C),e};var x5=globalThis,R=class extends Q{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let H=super.createRenderRoot();return this.renderOptions.renderBefore??=H.firstChild,H}update(H){let V=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(H),this._$Do=D3(V,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return f}};R._$litElement$=!0,R.finalized=!0,x5.litElementHydrateSupport?.({LitElement:R});var J4=x5.litElementPolyfillSupport;J4?.({LitElement:R});(x5.litElementVersions??=[]).push("4.2.2");var c2=B`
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

  .bars {
    fill: var(--ink);
    fill-opacity: 0.55;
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
  .key.bar {
    width: 6px;
    border-top-width: 10px;
    opacity: 0.65;
  }
  .key.range {
    height: 10px;
    border: 0;
    border-radius: 2px;
    background: var(--accent);
    opacity: 0.33;
  }
`,$3=B`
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
`;var C1="weatherglass-card",H1="weatherglass",j={view:["forecast","track_record","outlook","compact","home"],hours:[3,12,24],days:[14,30,90,180]},u5={view:"forecast",hours:12,days:14,provider:!1};function Z2(C,H){let V={...u5,...C},L={...j,provider:[!0,!1]};for(let[e,r]of Object.entries(L))if(!r.includes(V[e]))throw new Error(H.say("error.choice",{option:e,values:r.join(", ")}));for(let e of["place","name","target"])if(typeof(V[e]??"")!="string")throw new Error(H.say("error.text",{option:e}));return V}function S2(C){return C.sendMessagePromise({type:"config_entries/get",domain:H1})}function h2(C,H,V){C.dispatchEvent(new CustomEvent(H,{detail:V,bubbles:!0,composed:!0}))}var C9=3e3,H9=5e3,N3=new WeakMap;function f2(C,H,V){let L=N3.get(C)??new Map,e=L.get(H)??new c5(C,H);return N3.set(C,L.set(H,e)),e.listeners.add(V),e.latest&&V(e.latest),()=>{e.listeners.delete(V),e.listeners.size||(L.delete(H),e.close())}}var c5=class{constructor(H,V){this.connection=H;this.place=V;H.addEventListener("ready",this.subscribe),H.addEventListener("disconnected",this.forget),H.connected&&this.subscribe()}connection;place;listeners=new Set;latest;attempt=0;unsubscribe;retry;grace;close(){this.connection.removeEventListener("ready",this.subscribe),this.connection.removeEventListener("disconnected",this.forget),this.unsubscribe?.().catch(I3),this.forget(),clearTimeout(this.grace)}forget=()=>{this.attempt++,this.unsubscribe=void 0,clearTimeout(this.retry)};subscribe=async()=>{let H=++this.attempt;try{let V=await this.connection.subscribeMessage(this.receive,{type:`${H1}/subscribe`,place:this.place},{resubscribe:!1});H===this.attempt?this.unsubscribe=V:V().catch(I3)}catch{let V=await this.whyAbsent();if(H!==this.attempt)return;this.receive(V),this.retry=setTimeout(this.subscribe,C9)}};async whyAbsent(){let H=await S2(this.connection).catch(()=>{});if(!H)return{state:"starting"};if(!this.place)return{state:"home",places:H.map(W3)};let V=H.find(({entry_id:L})=>L===this.place);return V?W3(V):{state:"missing"}}receive=H=>{H.state==="starting"&&this.latest?.state==="running"?this.grace??=setTimeout(()=>this.publish(H),H9):this.publish(H)};publish(H){clearTimeout(this.grace),this.grace=void 0,this.latest=H;for(let V of this.listeners)V(H)}};function W3({disabled_by:C,title:H}){return{state:C?"disabled":"starting",name:H}}function I3(){}var z3={_note:"Machine-translated from en.json. Corrections are welcome.","picker.description":"Vorhersage f\xFCr deine eigenen Sensoren: die n\xE4chsten Stunden, die Bilanz und der Ausblick.","view.forecast":"Vorhersage","view.track_record":"Bilanz","view.outlook":"Ausblick","view.compact":"Kompakt","view.home":"Ganzes Zuhause","target.temperature":"Temperatur","target.humidity":"Luftfeuchte","target.pressure":"Luftdruck","option.place":"Ort","option.name":"Name","option.view":"Ansicht","option.target":"Messgr\xF6\xDFe","option.provider":"Vorhersage des Wetterdienstes zeigen","option.hours":"Vorhersagen erstellt","option.days":"Tage voraus","error.choice":"{option} muss einer dieser Werte sein: {values}","error.text":"{option} muss Text sein","unit.minutes":"{minutes} min","unit.hours":"{hours} h","unit.days":"{days} Tage","chart.now":"Jetzt","chart.range":"{lower} bis {upper}","series.measured":"Gemessen","series.forecast":"Vorhersage","series.low":"Tiefstwert in 24 Std.","series.high":"H\xF6chstwert in 24 Std.","series.next_low":"N\xE4chster Tiefstwert","series.next_high":"N\xE4chster H\xF6chstwert","series.replayed":"Nachgerechnet","series.provider":"Wetterdienst","series.normal":"Normal","series.daily_mean":"Tagesmittel","series.daily_total":"Tagessumme","series.range":"Band","series.band":"{confidence}-Band","forecast.steady":"Gleichbleibend um {value}.","forecast.low":"Sinkt auf {value} gegen {time}.","forecast.low_tomorrow":"Sinkt auf {value} morgen gegen {time}.","forecast.high":"Steigt auf {value} gegen {time}.","forecast.high_tomorrow":"Steigt auf {value} morgen gegen {time}.","forecast.tomorrow":"morgen {time}","totals.today":"Heute erwartet","totals.tomorrow":"Morgen erwartet","totals.so_far":"Bisher {value}","day.today":"Heute","day.tomorrow":"Morgen","tile.today":"Heute {value}","tile.tomorrow":"Morgen {value}","watch.state":"{name}: {state}","watch.happening":"jetzt","watch.unknown":"unbekannt","watch.learning":"lernt","watch.above":"auff\xE4llig hoch","watch.below":"auff\xE4llig niedrig","watch.blind":"{name} kann bis dahin nicht warnen.","total.above":"{name}: {chance} Wahrscheinlichkeit f\xFCr mehr als {value} in den n\xE4chsten {hours} h.","total.below":"{name}: {chance} Wahrscheinlichkeit f\xFCr weniger als {value} in den n\xE4chsten {hours} h.","total.above_now":"{name}: mehr als {value} in den letzten {hours} h.","total.below_now":"{name}: weniger als {value} in den letzten {hours} h.","unexpected.calm":"{name}: Die Werte sind wie erwartet.","unexpected.learning":"{name}: lernt noch, was \xFCblich ist, und kann noch nicht warnen.","unexpected.above":"{name}: h\xF6her als erwartet seit {since}","unexpected.below":"{name}: niedriger als erwartet seit {since}","unexpected.reading":"Gemessen: {reading}. Erwartet: {expected}.","unexpected.hour":"Mittel der letzten Stunde: {reading}. Erwartet: {expected}.","record.before":"{hours} h vorher","record.error":"Im Mittel {error} daneben, {hours} Stunden voraus.","record.hour_error":"Stundenwerte: im Mittel {error} daneben, {hours} Stunden voraus.","record.total_error":"Summe f\xFCr morgen: im Mittel {error} daneben.","record.early":"F\xFCr ein Urteil sind noch zu wenige Vorhersagen gepr\xFCft.","record.persistence_better":"{share} weniger Fehler als die Annahme, nichts \xE4ndere sich.","record.persistence_same":"Nicht besser als die Annahme, nichts \xE4ndere sich.","record.persistence_worse":"{share} mehr Fehler als die Annahme, nichts \xE4ndere sich.","record.yesterday_better":"{share} weniger Fehler als die Annahme \u201Ewie gestern\u201C.","record.yesterday_same":"Nicht besser als die Annahme \u201Ewie gestern\u201C.","record.yesterday_worse":"{share} mehr Fehler als die Annahme \u201Ewie gestern\u201C.","record.provider_better":"{share} weniger Fehler als der Wetterdienst.","record.provider_same":"Etwa so gut wie der Wetterdienst.","record.provider_worse":"{share} mehr Fehler als der Wetterdienst.","record.provider_early":"F\xFCr einen Vergleich mit dem Wetterdienst ist es zu fr\xFCh.","record.provider_hours":"In den Stunden, die auch der Wetterdienst vorhersagte","record.errors":"Mittlerer Fehler nach Vorlauf","record.total_errors":"Mittlerer Fehler der Tagessumme","record.held":"Im {share}-Band","record.coverage":"Das Band hielt in {share} der F\xE4lle","record.aim":"Ziel: {share}","record.members":"Worauf die Vorhersage beruht","record.live":"Gepr\xFCfte Vorhersagen: {count}, jede so, wie sie damals gezeigt wurde.","record.replayed":"Gepr\xFCfte Vorhersagen: {count}, ohne Vorwissen aus dem Verlauf nachgerechnet.","record.days_live":"Gepr\xFCfte Tage: {count}, jeder so, wie er damals gezeigt wurde.","record.days_replayed":"Gepr\xFCfte Tage: {count}, ohne Vorwissen aus dem Verlauf nachgerechnet.","record.renewed":"Diese Werte werden alle vier Stunden erneuert.","record.none":"Noch nichts zu pr\xFCfen","record.none_text":"Eine Vorhersage f\xFCr {hours} Stunden l\xE4sst sich pr\xFCfen, sobald diese vergangen sind.","rival.ours":"Weatherglass","rival.persistence":"Unver\xE4ndert","rival.yesterday":"Wie gestern","rival.provider":"Wetterdienst","member.persistence":"Unver\xE4ndert","member.climatology":"Der \xFCbliche Tag","member.setpoint":"Thermostat","member.prior":"Andere Orte","member.learned":"Hier gelernt","member.provider":"Wetterdienst, korrigiert","outlook.normal":"N\xE4chste {days} Tage: etwa normal.","outlook.above":"N\xE4chste {days} Tage: {difference} \xFCber normal.","outlook.below":"N\xE4chste {days} Tage: {difference} unter normal.","outlook.above_temperature":"N\xE4chste {days} Tage: {difference} w\xE4rmer als normal.","outlook.below_temperature":"N\xE4chste {days} Tage: {difference} k\xE4lter als normal.","outlook.above_total":"N\xE4chste {days} Tage: t\xE4glich {difference} mehr als normal.","outlook.below_total":"N\xE4chste {days} Tage: t\xE4glich {difference} weniger als normal.","outlook.skill":"Bis Tag {days} nachweislich besser als der Normalwert. Danach nur ein Anhalt f\xFCr die Jahreszeit.","outlook.no_skill":"Hier noch nicht nachweislich besser als der Normalwert. Nur ein Anhalt f\xFCr die Jahreszeit.","outlook.skill_ends":"Bis hier belegt","outlook.unproven":"Ab hier nicht belegt","outlook.typical_seasons":"Der Normalwert stammt von \xE4hnlichen Orten, bis dieser l\xE4nger gemessen ist.","outlook.part_of_a_year":"F\xFCr hier noch nicht gemessene Jahreszeiten stammt der Normalwert von \xE4hnlichen Orten.","outlook.none":"Noch kein Ausblick","outlook.none_text":"Er erscheint um Mitternacht, sobald ein ganzer Tag gemessen ist.","learning.short":"Lernt","learning.title":"Lernt noch: {progress}","learning.text":"In den ersten vier Tagen ist die Vorhersage grob.","stale.title":"Kein Messwert","stale.since":"Kein Messwert von {name} seit {since}","stale.never":"Kein Messwert von {name}","stale.text":"Die Vorhersage kehrt mit dem Sensor zur\xFCck.","doubt.title":"Wert fraglich","doubt.since":"Fragliche Werte von {name} seit {since}","doubt.text":"Der Sensor meldet {value}, was nach einem Fehler aussieht. Die Vorhersage kehrt zur\xFCck, sobald die Werte plausibel sind.","no_sensor.temperature":"Kein Temperatursensor","no_sensor.humidity":"Kein Feuchtesensor","no_sensor.pressure":"Kein Drucksensor","no_sensor.other":"Kein solcher Sensor",no_sensor_text:"Konfiguriere {name} in den Einstellungen unter Ger\xE4te & Dienste neu, um einen hinzuzuf\xFCgen.","unset.title":"W\xE4hle einen Ort","unset.text":"F\xFCge in den Einstellungen unter Ger\xE4te & Dienste einen Ort hinzu und w\xE4hle ihn im Editor dieser Karte.","home.none":"Noch keine Orte","home.none_text":"F\xFCge in den Einstellungen unter Ger\xE4te & Dienste einen Ort hinzu.","missing.title":"Ort gel\xF6scht","missing.text":"Den Ort dieser Karte gibt es nicht mehr. Bearbeite die Karte, um einen anderen zu w\xE4hlen.","disabled.title":"Ort deaktiviert","disabled.text":"Aktiviere {name} in den Einstellungen unter Ger\xE4te & Dienste.","failed.title":"Start fehlgeschlagen","failed.text":"Das Protokoll von Home Assistant nennt den Grund, warum {name} nicht startet.","starting.title":"Startet","starting.text":"{name} holt den Verlauf nach."};var Z5={"picker.description":"Your own sensors, forecast: the hours ahead, the track record and the outlook.","view.forecast":"Forecast","view.track_record":"Track record","view.outlook":"Outlook","view.compact":"Compact","view.home":"Whole home","target.temperature":"Temperature","target.humidity":"Humidity","target.pressure":"Pressure","option.place":"Place","option.name":"Name","option.view":"View","option.target":"Measurement","option.provider":"Show the weather provider's forecast","option.hours":"Forecasts made","option.days":"Days ahead","error.choice":"{option} must be one of: {values}","error.text":"{option} must be text","unit.minutes":"{minutes} min","unit.hours":"{hours} h","unit.days":"{days} days","chart.now":"Now","chart.range":"{lower} to {upper}","series.measured":"Measured","series.forecast":"Forecast","series.low":"Lowest in 24 h","series.high":"Highest in 24 h","series.next_low":"Next low","series.next_high":"Next high","series.replayed":"Replayed","series.provider":"Provider","series.normal":"Normal","series.daily_mean":"Daily mean","series.daily_total":"Daily total","series.range":"Band","series.band":"{confidence} band","forecast.steady":"Steady near {value}.","forecast.low":"Down to {value} around {time}.","forecast.low_tomorrow":"Down to {value} around {time} tomorrow.","forecast.high":"Up to {value} around {time}.","forecast.high_tomorrow":"Up to {value} around {time} tomorrow.","forecast.tomorrow":"{time} tomorrow","totals.today":"Expected today","totals.tomorrow":"Expected tomorrow","totals.so_far":"{value} so far","day.today":"Today","day.tomorrow":"Tomorrow","tile.today":"Today {value}","tile.tomorrow":"Tomorrow {value}","watch.state":"{name}: {state}","watch.happening":"now","watch.unknown":"unknown","watch.learning":"learning","watch.above":"unusually high","watch.below":"unusually low","watch.blind":"{name} cannot warn you until then.","total.above":"{name}: {chance} chance of more than {value} in the next {hours} h.","total.below":"{name}: {chance} chance of less than {value} in the next {hours} h.","total.above_now":"{name}: more than {value} in the last {hours} h.","total.below_now":"{name}: less than {value} in the last {hours} h.","unexpected.calm":"{name}: the readings are as expected.","unexpected.learning":"{name}: still learning what is usual, and cannot warn you yet.","unexpected.above":"{name}: higher than expected since {since}","unexpected.below":"{name}: lower than expected since {since}","unexpected.reading":"It reads {reading}. Expected: {expected}.","unexpected.hour":"The last hour averaged {reading}. Expected: {expected}.","record.before":"{hours} h before","record.error":"Typically {error} off, {hours} hours ahead.","record.hour_error":"An hour's mean is typically {error} off, {hours} hours ahead.","record.total_error":"Tomorrow's total is typically {error} off.","record.early":"Too few forecasts have been checked to judge by.","record.persistence_better":"{share} less error than assuming no change.","record.persistence_same":"No better than assuming no change.","record.persistence_worse":"{share} more error than assuming no change.","record.yesterday_better":"{share} less error than assuming \u201Cas yesterday\u201D.","record.yesterday_same":"No better than assuming \u201Cas yesterday\u201D.","record.yesterday_worse":"{share} more error than assuming \u201Cas yesterday\u201D.","record.provider_better":"{share} less error than the provider.","record.provider_same":"About as good as the provider.","record.provider_worse":"{share} more error than the provider.","record.provider_early":"Too early to compare with the provider.","record.provider_hours":"In the hours that the provider forecast too","record.errors":"Typical error by time ahead","record.total_errors":"Typical error of a day's total","record.held":"The {share} band held","record.coverage":"The band held {share} of the time","record.aim":"Aim: {share}","record.members":"What the forecast relies on","record.live":"Forecasts checked: {count}, each as it was shown at the time.","record.replayed":"Forecasts checked: {count}, replayed from history without looking ahead.","record.days_live":"Days checked: {count}, each as it was shown at the time.","record.days_replayed":"Days checked: {count}, replayed from history without looking ahead.","record.renewed":"These scores are renewed every four hours.","record.none":"Nothing to check yet","record.none_text":"A forecast for {hours} hours ahead can be checked once those hours have passed.","rival.ours":"Weatherglass","rival.persistence":"No change","rival.yesterday":"As yesterday","rival.provider":"Provider","member.persistence":"No change","member.climatology":"The usual day","member.setpoint":"Thermostat","member.prior":"Other places","member.learned":"Learned here","member.provider":"Provider, corrected","outlook.normal":"Next {days} days: close to normal.","outlook.above":"Next {days} days: {difference} above normal.","outlook.below":"Next {days} days: {difference} below normal.","outlook.above_temperature":"Next {days} days: {difference} warmer than normal.","outlook.below_temperature":"Next {days} days: {difference} colder than normal.","outlook.above_total":"Next {days} days: {difference} a day more than normal.","outlook.below_total":"Next {days} days: {difference} a day less than normal.","outlook.skill":"Has beaten the normal up to day {days}. Beyond that, take it as a guide to the season.","outlook.no_skill":"Has not yet beaten the normal here. Take it as a guide to the season.","outlook.skill_ends":"Proven up to here","outlook.unproven":"Not proven from here","outlook.typical_seasons":"The normal comes from similar places, until this one has a longer record.","outlook.part_of_a_year":"For seasons not yet measured here, the normal comes from similar places.","outlook.none":"No outlook yet","outlook.none_text":"It appears at midnight, once a whole day has been measured.","learning.short":"Learning","learning.title":"Still learning: {progress}","learning.text":"The forecast is rough for the first four days.","stale.title":"No reading","stale.since":"No reading from {name} since {since}","stale.never":"No reading from {name}","stale.text":"The forecast comes back when the sensor does.","doubt.title":"Odd reading","doubt.since":"Odd readings from {name} since {since}","doubt.text":"It sends {value}, which looks like a fault. The forecast comes back when its readings make sense.","no_sensor.temperature":"No temperature sensor","no_sensor.humidity":"No humidity sensor","no_sensor.pressure":"No pressure sensor","no_sensor.other":"No such sensor",no_sensor_text:"To add one, reconfigure {name} in Settings, under Devices & services.","unset.title":"Choose a place","unset.text":"Add a place in Settings, under Devices & services, then choose it in this card's editor.","home.none":"No places yet","home.none_text":"Add a place in Settings, under Devices & services.","missing.title":"Place deleted","missing.text":"This card's place no longer exists. Edit the card to choose another.","disabled.title":"Place disabled","disabled.text":"Enable {name} in Settings, under Devices & services.","failed.title":"Could not start","failed.text":"Home Assistant's log says why {name} could not be set up.","starting.title":"Starting","starting.text":"{name} is catching up on its history."};var U3={_note:"Machine-translated from en.json. Corrections are welcome.","picker.description":"La previsi\xF3n de tus propios sensores: las pr\xF3ximas horas, el historial y la tendencia.","view.forecast":"Previsi\xF3n","view.track_record":"Historial de aciertos","view.outlook":"Tendencia","view.compact":"Compacta","view.home":"Toda la casa","target.temperature":"Temperatura","target.humidity":"Humedad","target.pressure":"Presi\xF3n","option.place":"Lugar","option.name":"Nombre","option.view":"Vista","option.target":"Magnitud","option.provider":"Mostrar la previsi\xF3n del proveedor","option.hours":"Previsiones hechas","option.days":"D\xEDas por delante","error.choice":"{option} debe ser uno de: {values}","error.text":"{option} debe ser texto","unit.minutes":"{minutes} min","unit.hours":"{hours} h","unit.days":"{days} d\xEDas","chart.now":"Ahora","chart.range":"{lower} a {upper}","series.measured":"Medido","series.forecast":"Previsi\xF3n","series.low":"M\xEDnima en 24 h","series.high":"M\xE1xima en 24 h","series.next_low":"Pr\xF3xima m\xEDnima","series.next_high":"Pr\xF3xima m\xE1xima","series.replayed":"Recalculado","series.provider":"Proveedor","series.normal":"Normal","series.daily_mean":"Media diaria","series.daily_total":"Total diario","series.range":"Banda","series.band":"Banda del {confidence}","forecast.steady":"Estable en torno a {value}.","forecast.low":"Baja a {value} sobre las {time}.","forecast.low_tomorrow":"Baja a {value} ma\xF1ana sobre las {time}.","forecast.high":"Sube a {value} sobre las {time}.","forecast.high_tomorrow":"Sube a {value} ma\xF1ana sobre las {time}.","forecast.tomorrow":"ma\xF1ana {time}","totals.today":"Previsto hoy","totals.tomorrow":"Previsto ma\xF1ana","totals.so_far":"{value} hasta ahora","day.today":"Hoy","day.tomorrow":"Ma\xF1ana","tile.today":"Hoy {value}","tile.tomorrow":"Ma\xF1ana {value}","watch.state":"{name}: {state}","watch.happening":"ahora","watch.unknown":"desconocido","watch.learning":"aprendiendo","watch.above":"m\xE1s de lo previsto","watch.below":"menos de lo previsto","watch.blind":"{name} no puede avisarte hasta entonces.","total.above":"{name}: {chance} de probabilidad de m\xE1s de {value} en las pr\xF3ximas {hours} h.","total.below":"{name}: {chance} de probabilidad de menos de {value} en las pr\xF3ximas {hours} h.","total.above_now":"{name}: m\xE1s de {value} en las \xFAltimas {hours} h.","total.below_now":"{name}: menos de {value} en las \xFAltimas {hours} h.","unexpected.calm":"{name}: las lecturas son las previstas.","unexpected.learning":"{name}: a\xFAn aprende qu\xE9 es lo habitual y todav\xEDa no puede avisar.","unexpected.above":"{name}: m\xE1s de lo previsto desde {since}","unexpected.below":"{name}: menos de lo previsto desde {since}","unexpected.reading":"Marca {reading}. Previsto: {expected}.","unexpected.hour":"Media de la \xFAltima hora: {reading}. Previsto: {expected}.","record.before":"{hours} h antes","record.error":"Error medio de {error} a {hours} horas.","record.hour_error":"Valores por hora: error medio de {error} a {hours} horas.","record.total_error":"Total de ma\xF1ana: error medio de {error}.","record.early":"A\xFAn hay pocas previsiones comprobadas para juzgar.","record.persistence_better":"Un {share} menos de error que suponer que nada cambia.","record.persistence_same":"No mejora a suponer que nada cambia.","record.persistence_worse":"Un {share} m\xE1s de error que suponer que nada cambia.","record.yesterday_better":"Un {share} menos de error que suponer \xABcomo ayer\xBB.","record.yesterday_same":"No mejora a suponer \xABcomo ayer\xBB.","record.yesterday_worse":"Un {share} m\xE1s de error que suponer \xABcomo ayer\xBB.","record.provider_better":"Un {share} menos de error que el proveedor.","record.provider_same":"M\xE1s o menos como el proveedor.","record.provider_worse":"Un {share} m\xE1s de error que el proveedor.","record.provider_early":"Es pronto para comparar con el proveedor.","record.provider_hours":"En las horas que tambi\xE9n previ\xF3 el proveedor","record.errors":"Error medio seg\xFAn la antelaci\xF3n","record.total_errors":"Error medio del total diario","record.held":"Dentro de la banda del {share}","record.coverage":"La banda acert\xF3 el {share} de las veces","record.aim":"Objetivo: {share}","record.members":"En qu\xE9 se basa la previsi\xF3n","record.live":"Previsiones comprobadas: {count}, tal como se mostraron.","record.replayed":"Previsiones comprobadas: {count}, recalculadas del historial sin conocer el futuro.","record.days_live":"D\xEDas comprobados: {count}, tal como se mostraron en su momento.","record.days_replayed":"D\xEDas comprobados: {count}, recalculados del historial sin conocer el futuro.","record.renewed":"Estas cifras se renuevan cada cuatro horas.","record.none":"A\xFAn no hay nada que comprobar","record.none_text":"Una previsi\xF3n a {hours} horas se comprueba cuando han pasado esas horas.","rival.ours":"Weatherglass","rival.persistence":"Sin cambios","rival.yesterday":"Como ayer","rival.provider":"Proveedor","member.persistence":"Sin cambios","member.climatology":"El d\xEDa habitual","member.setpoint":"Termostato","member.prior":"Otros lugares","member.learned":"Aprendido aqu\xED","member.provider":"Proveedor, corregido","outlook.normal":"Pr\xF3ximos {days} d\xEDas: cerca de lo normal.","outlook.above":"Pr\xF3ximos {days} d\xEDas: {difference} sobre lo normal.","outlook.below":"Pr\xF3ximos {days} d\xEDas: {difference} bajo lo normal.","outlook.above_temperature":"Pr\xF3ximos {days} d\xEDas: {difference} m\xE1s c\xE1lido de lo normal.","outlook.below_temperature":"Pr\xF3ximos {days} d\xEDas: {difference} m\xE1s fr\xEDo de lo normal.","outlook.above_total":"Pr\xF3ximos {days} d\xEDas: {difference} al d\xEDa m\xE1s de lo normal.","outlook.below_total":"Pr\xF3ximos {days} d\xEDas: {difference} al d\xEDa menos de lo normal.","outlook.skill":"Ha superado a lo normal hasta el d\xEDa {days}. Despu\xE9s, solo orienta sobre la estaci\xF3n.","outlook.no_skill":"A\xFAn no ha superado a lo normal aqu\xED. Solo orienta sobre la estaci\xF3n.","outlook.skill_ends":"Probado hasta aqu\xED","outlook.unproven":"Sin probar desde aqu\xED","outlook.typical_seasons":"Lo normal procede de lugares parecidos, hasta que haya m\xE1s historial.","outlook.part_of_a_year":"En las estaciones a\xFAn no medidas aqu\xED, lo normal procede de lugares parecidos.","outlook.none":"A\xFAn no hay tendencia","outlook.none_text":"Aparece a medianoche, cuando se ha medido un d\xEDa entero.","learning.short":"Aprendiendo","learning.title":"A\xFAn aprendiendo: {progress}","learning.text":"La previsi\xF3n es aproximada los primeros cuatro d\xEDas.","stale.title":"Sin lectura","stale.since":"Sin lectura de {name} desde {since}","stale.never":"Sin lectura de {name}","stale.text":"La previsi\xF3n volver\xE1 cuando vuelva el sensor.","doubt.title":"Lectura dudosa","doubt.since":"Lecturas dudosas de {name} desde {since}","doubt.text":"Env\xEDa {value}, lo que parece un fallo. La previsi\xF3n volver\xE1 cuando sus lecturas tengan sentido.","no_sensor.temperature":"Sin sensor de temperatura","no_sensor.humidity":"Sin sensor de humedad","no_sensor.pressure":"Sin sensor de presi\xF3n","no_sensor.other":"No existe ese sensor",no_sensor_text:"Para a\xF1adir uno, reconfigura {name} en Ajustes, en Dispositivos y servicios.","unset.title":"Elige un lugar","unset.text":"A\xF1ade un lugar en Ajustes, en Dispositivos y servicios, y el\xEDgelo en el editor de esta tarjeta.","home.none":"A\xFAn no hay lugares","home.none_text":"A\xF1ade un lugar en Ajustes, en Dispositivos y servicios.","missing.title":"Lugar eliminado","missing.text":"El lugar de esta tarjeta ya no existe. Edita la tarjeta para elegir otro.","disabled.title":"Lugar deshabilitado","disabled.text":"Habilita {name} en Ajustes, en Dispositivos y servicios.","failed.title":"No se pudo iniciar","failed.text":"El registro de Home Assistant indica por qu\xE9 {name} no se inici\xF3.","starting.title":"Iniciando","starting.text":"{name} se est\xE1 poniendo al d\xEDa."};var G3={_note:"Machine-translated from en.json. Corrections are welcome.","picker.description":"La pr\xE9vision de vos propres capteurs\xA0: les prochaines heures, le bilan et la tendance.","view.forecast":"Pr\xE9vision","view.track_record":"Bilan","view.outlook":"Tendance","view.compact":"Compacte","view.home":"Toute la maison","target.temperature":"Temp\xE9rature","target.humidity":"Humidit\xE9","target.pressure":"Pression","option.place":"Lieu","option.name":"Nom","option.view":"Vue","option.target":"Mesure","option.provider":"Afficher la pr\xE9vision du service m\xE9t\xE9o","option.hours":"Pr\xE9visions faites","option.days":"Jours \xE0 venir","error.choice":"{option} doit valoir\xA0: {values}","error.text":"{option} doit \xEAtre du texte","unit.minutes":"{minutes} min","unit.hours":"{hours} h","unit.days":"{days} jours","chart.now":"Maintenant","chart.range":"{lower} \xE0 {upper}","series.measured":"Mesur\xE9","series.forecast":"Pr\xE9vision","series.low":"Minimum sur 24 h","series.high":"Maximum sur 24 h","series.next_low":"Prochain minimum","series.next_high":"Prochain maximum","series.replayed":"Rejou\xE9","series.provider":"Service m\xE9t\xE9o","series.normal":"Normale","series.daily_mean":"Moyenne du jour","series.daily_total":"Total du jour","series.range":"Plage","series.band":"Plage \xE0 {confidence}","forecast.steady":"Stable autour de {value}.","forecast.low":"Baisse \xE0 {value} vers {time}.","forecast.low_tomorrow":"Baisse \xE0 {value} demain vers {time}.","forecast.high":"Monte \xE0 {value} vers {time}.","forecast.high_tomorrow":"Monte \xE0 {value} demain vers {time}.","forecast.tomorrow":"demain {time}","totals.today":"Pr\xE9vu aujourd'hui","totals.tomorrow":"Pr\xE9vu demain","totals.so_far":"{value} jusqu'ici","day.today":"Aujourd'hui","day.tomorrow":"Demain","tile.today":"Auj. {value}","tile.tomorrow":"Demain {value}","watch.state":"{name} : {state}","watch.happening":"en cours","watch.unknown":"inconnu","watch.learning":"apprend","watch.above":"plus que pr\xE9vu","watch.below":"moins que pr\xE9vu","watch.blind":"{name} ne peut pas vous alerter d'ici l\xE0.","total.above":"{name}\xA0: {chance} de probabilit\xE9 de d\xE9passer {value} d'ici {hours} h.","total.below":"{name}\xA0: {chance} de probabilit\xE9 de rester sous {value} d'ici {hours} h.","total.above_now":"{name}\xA0: plus de {value} depuis {hours} h.","total.below_now":"{name}\xA0: moins de {value} depuis {hours} h.","unexpected.calm":"{name}\xA0: les mesures sont comme pr\xE9vu.","unexpected.learning":"{name}\xA0: apprend encore ce qui est habituel et ne peut pas encore avertir.","unexpected.above":"{name}\xA0: plus haut que pr\xE9vu depuis {since}","unexpected.below":"{name}\xA0: plus bas que pr\xE9vu depuis {since}","unexpected.reading":"Mesur\xE9\xA0: {reading}. Pr\xE9vu\xA0: {expected}.","unexpected.hour":"Moyenne de la derni\xE8re heure\xA0: {reading}. Pr\xE9vu\xA0: {expected}.","record.before":"{hours} h avant","record.error":"\xC9cart moyen de {error} \xE0 {hours} heures.","record.hour_error":"Valeurs horaires\xA0: \xE9cart moyen de {error} \xE0 {hours} heures.","record.total_error":"Total de demain\xA0: \xE9cart moyen de {error}.","record.early":"Trop peu de pr\xE9visions ont \xE9t\xE9 v\xE9rifi\xE9es pour juger.","record.persistence_better":"{share} d'erreur en moins qu'en supposant que rien ne change.","record.persistence_same":"Pas mieux qu'en supposant que rien ne change.","record.persistence_worse":"{share} d'erreur en plus qu'en supposant que rien ne change.","record.yesterday_better":"{share} d'erreur en moins qu'en supposant \xAB\xA0comme hier\xA0\xBB.","record.yesterday_same":"Pas mieux qu'en supposant \xAB\xA0comme hier\xA0\xBB.","record.yesterday_worse":"{share} d'erreur en plus qu'en supposant \xAB\xA0comme hier\xA0\xBB.","record.provider_better":"{share} d'erreur en moins que le service m\xE9t\xE9o.","record.provider_same":"\xC0 peu pr\xE8s comme le service m\xE9t\xE9o.","record.provider_worse":"{share} d'erreur en plus que le service m\xE9t\xE9o.","record.provider_early":"Trop t\xF4t pour comparer au service m\xE9t\xE9o.","record.provider_hours":"Sur les heures aussi pr\xE9vues par le service m\xE9t\xE9o","record.errors":"\xC9cart moyen selon l'\xE9ch\xE9ance","record.total_errors":"\xC9cart moyen du total du jour","record.held":"Dans la plage \xE0 {share}","record.coverage":"La plage a tenu dans {share} des cas","record.aim":"Objectif\xA0: {share}","record.members":"Sur quoi repose la pr\xE9vision","record.live":"Pr\xE9visions v\xE9rifi\xE9es\xA0: {count}, telles qu'affich\xE9es \xE0 l'\xE9poque.","record.replayed":"Pr\xE9visions v\xE9rifi\xE9es\xA0: {count}, rejou\xE9es sur l'historique sans conna\xEEtre la suite.","record.days_live":"Jours v\xE9rifi\xE9s\xA0: {count}, tels qu'affich\xE9s \xE0 l'\xE9poque.","record.days_replayed":"Jours v\xE9rifi\xE9s\xA0: {count}, rejou\xE9s d'apr\xE8s l'historique sans regarder l'avenir.","record.renewed":"Ces scores sont renouvel\xE9s toutes les quatre heures.","record.none":"Rien \xE0 v\xE9rifier pour l'instant","record.none_text":"Une pr\xE9vision \xE0 {hours} heures se v\xE9rifie une fois ces heures \xE9coul\xE9es.","rival.ours":"Weatherglass","rival.persistence":"Inchang\xE9","rival.yesterday":"Comme hier","rival.provider":"Service m\xE9t\xE9o","member.persistence":"Inchang\xE9","member.climatology":"Journ\xE9e habituelle","member.setpoint":"Thermostat","member.prior":"Autres lieux","member.learned":"Appris ici","member.provider":"Service m\xE9t\xE9o, corrig\xE9","outlook.normal":"{days} prochains jours\xA0: proche de la normale.","outlook.above":"{days} prochains jours\xA0: {difference} au-dessus de la normale.","outlook.below":"{days} prochains jours\xA0: {difference} sous la normale.","outlook.above_temperature":"{days} prochains jours\xA0: {difference} plus chaud que la normale.","outlook.below_temperature":"{days} prochains jours\xA0: {difference} plus froid que la normale.","outlook.above_total":"{days} prochains jours\xA0: {difference} par jour de plus que la normale.","outlook.below_total":"{days} prochains jours\xA0: {difference} par jour de moins que la normale.","outlook.skill":"Meilleure que la normale jusqu'au jour {days}. Au-del\xE0, un simple rep\xE8re de saison.","outlook.no_skill":"Pas encore meilleure que la normale ici. Un simple rep\xE8re de saison.","outlook.skill_ends":"Prouv\xE9 jusqu'ici","outlook.unproven":"Non prouv\xE9 d\xE8s ici","outlook.typical_seasons":"La normale vient de lieux semblables, en attendant un historique plus long.","outlook.part_of_a_year":"Pour les saisons pas encore mesur\xE9es ici, la normale vient de lieux semblables.","outlook.none":"Pas encore de tendance","outlook.none_text":"Elle para\xEEt \xE0 minuit, d\xE8s qu'une journ\xE9e enti\xE8re a \xE9t\xE9 mesur\xE9e.","learning.short":"Apprentissage","learning.title":"En apprentissage\xA0: {progress}","learning.text":"La pr\xE9vision est approximative les quatre premiers jours.","stale.title":"Aucune mesure","stale.since":"Aucune mesure de {name} depuis {since}","stale.never":"Aucune mesure de {name}","stale.text":"La pr\xE9vision reviendra avec le capteur.","doubt.title":"Mesure douteuse","doubt.since":"Mesures douteuses de {name} depuis {since}","doubt.text":"Il envoie {value}, ce qui ressemble \xE0 une panne. La pr\xE9vision reviendra quand ses mesures seront plausibles.","no_sensor.temperature":"Pas de capteur de temp\xE9rature","no_sensor.humidity":"Pas de capteur d'humidit\xE9","no_sensor.pressure":"Pas de capteur de pression","no_sensor.other":"Capteur introuvable",no_sensor_text:"Pour en ajouter un, reconfigurez {name} dans Param\xE8tres, sous Appareils et services.","unset.title":"Choisissez un lieu","unset.text":"Ajoutez un lieu dans Param\xE8tres, sous Appareils et services, puis choisissez-le dans l'\xE9diteur de cette carte.","home.none":"Aucun lieu pour le moment","home.none_text":"Ajoutez un lieu dans Param\xE8tres, sous Appareils et services.","missing.title":"Lieu supprim\xE9","missing.text":"Le lieu de cette carte n'existe plus. Modifiez la carte pour en choisir un autre.","disabled.title":"Lieu d\xE9sactiv\xE9","disabled.text":"Activez {name} dans Param\xE8tres, sous Appareils et services.","failed.title":"\xC9chec du d\xE9marrage","failed.text":"Le journal de Home Assistant indique pourquoi {name} n'a pas d\xE9marr\xE9.","starting.title":"D\xE9marrage","starting.text":"{name} rattrape son historique."};var Q3={_note:"Machine-translated from en.json. Corrections are welcome.","picker.description":"De verwachting voor je eigen sensoren: de komende uren, de prestaties en de vooruitzichten.","view.forecast":"Verwachting","view.track_record":"Prestaties","view.outlook":"Vooruitzichten","view.compact":"Compact","view.home":"Hele huis","target.temperature":"Temperatuur","target.humidity":"Vochtigheid","target.pressure":"Luchtdruk","option.place":"Plek","option.name":"Naam","option.view":"Weergave","option.target":"Meting","option.provider":"Verwachting van de weerdienst tonen","option.hours":"Verwachtingen gemaakt","option.days":"Dagen vooruit","error.choice":"{option} moet een van deze zijn: {values}","error.text":"{option} moet tekst zijn","unit.minutes":"{minutes} min","unit.hours":"{hours} u","unit.days":"{days} dagen","chart.now":"Nu","chart.range":"{lower} tot {upper}","series.measured":"Gemeten","series.forecast":"Verwachting","series.low":"Laagste in 24 uur","series.high":"Hoogste in 24 uur","series.next_low":"Volgend minimum","series.next_high":"Volgend maximum","series.replayed":"Nagerekend","series.provider":"Weerdienst","series.normal":"Normaal","series.daily_mean":"Daggemiddelde","series.daily_total":"Dagtotaal","series.range":"Marge","series.band":"{confidence}-marge","forecast.steady":"Stabiel rond {value}.","forecast.low":"Daalt naar {value} rond {time}.","forecast.low_tomorrow":"Daalt naar {value} morgen rond {time}.","forecast.high":"Stijgt naar {value} rond {time}.","forecast.high_tomorrow":"Stijgt naar {value} morgen rond {time}.","forecast.tomorrow":"morgen {time}","totals.today":"Verwacht vandaag","totals.tomorrow":"Verwacht morgen","totals.so_far":"{value} tot nu toe","day.today":"Vandaag","day.tomorrow":"Morgen","tile.today":"Vandaag {value}","tile.tomorrow":"Morgen {value}","watch.state":"{name}: {state}","watch.happening":"nu","watch.unknown":"onbekend","watch.learning":"leert","watch.above":"ongewoon hoog","watch.below":"ongewoon laag","watch.blind":"{name} kan tot dan niet waarschuwen.","total.above":"{name}: {chance} kans op meer dan {value} in de komende {hours} uur.","total.below":"{name}: {chance} kans op minder dan {value} in de komende {hours} uur.","total.above_now":"{name}: meer dan {value} in de afgelopen {hours} uur.","total.below_now":"{name}: minder dan {value} in de afgelopen {hours} uur.","unexpected.calm":"{name}: de metingen zijn zoals verwacht.","unexpected.learning":"{name}: leert nog wat gewoon is en kan nog niet waarschuwen.","unexpected.above":"{name}: hoger dan verwacht sinds {since}","unexpected.below":"{name}: lager dan verwacht sinds {since}","unexpected.reading":"Gemeten: {reading}. Verwacht: {expected}.","unexpected.hour":"Gemiddelde van het laatste uur: {reading}. Verwacht: {expected}.","record.before":"{hours} u eerder","record.error":"Gemiddeld {error} ernaast, {hours} uur vooruit.","record.hour_error":"Uurwaarden: gemiddeld {error} ernaast, {hours} uur vooruit.","record.total_error":"Totaal van morgen: gemiddeld {error} ernaast.","record.early":"Er zijn nog te weinig verwachtingen getoetst voor een oordeel.","record.persistence_better":"{share} minder fout dan aannemen dat niets verandert.","record.persistence_same":"Niet beter dan aannemen dat niets verandert.","record.persistence_worse":"{share} meer fout dan aannemen dat niets verandert.","record.yesterday_better":"{share} minder fout dan de aanname \u2018zoals gisteren\u2019.","record.yesterday_same":"Niet beter dan de aanname \u2018zoals gisteren\u2019.","record.yesterday_worse":"{share} meer fout dan de aanname \u2018zoals gisteren\u2019.","record.provider_better":"{share} minder fout dan de weerdienst.","record.provider_same":"Ongeveer even goed als de weerdienst.","record.provider_worse":"{share} meer fout dan de weerdienst.","record.provider_early":"Te vroeg om met de weerdienst te vergelijken.","record.provider_hours":"In de uren die ook de weerdienst voorspelde","record.errors":"Gemiddelde fout per termijn","record.total_errors":"Gemiddelde fout van het dagtotaal","record.held":"Binnen de {share}-marge","record.coverage":"De marge klopte in {share} van de gevallen","record.aim":"Doel: {share}","record.members":"Waar de verwachting op steunt","record.live":"Getoetste verwachtingen: {count}, zoals ze toen zijn getoond.","record.replayed":"Getoetste verwachtingen: {count}, zonder voorkennis nagerekend uit de geschiedenis.","record.days_live":"Getoetste dagen: {count}, zoals ze toen zijn getoond.","record.days_replayed":"Getoetste dagen: {count}, zonder voorkennis nagerekend uit de geschiedenis.","record.renewed":"Deze scores worden elke vier uur vernieuwd.","record.none":"Nog niets te toetsen","record.none_text":"Een verwachting voor {hours} uur vooruit is te toetsen zodra die uren voorbij zijn.","rival.ours":"Weatherglass","rival.persistence":"Ongewijzigd","rival.yesterday":"Zoals gisteren","rival.provider":"Weerdienst","member.persistence":"Ongewijzigd","member.climatology":"De gewone dag","member.setpoint":"Thermostaat","member.prior":"Andere plekken","member.learned":"Hier geleerd","member.provider":"Weerdienst, gecorrigeerd","outlook.normal":"Komende {days} dagen: ongeveer normaal.","outlook.above":"Komende {days} dagen: {difference} boven normaal.","outlook.below":"Komende {days} dagen: {difference} onder normaal.","outlook.above_temperature":"Komende {days} dagen: {difference} warmer dan normaal.","outlook.below_temperature":"Komende {days} dagen: {difference} kouder dan normaal.","outlook.above_total":"Komende {days} dagen: {difference} per dag meer dan normaal.","outlook.below_total":"Komende {days} dagen: {difference} per dag minder dan normaal.","outlook.skill":"Tot dag {days} aantoonbaar beter dan normaal. Daarna alleen een indruk van het seizoen.","outlook.no_skill":"Hier nog niet aantoonbaar beter dan normaal. Alleen een indruk van het seizoen.","outlook.skill_ends":"Bewezen tot hier","outlook.unproven":"Vanaf hier onbewezen","outlook.typical_seasons":"Het normaal komt van vergelijkbare plekken, tot er hier langer is gemeten.","outlook.part_of_a_year":"Voor seizoenen die hier nog niet zijn gemeten, komt het normaal van vergelijkbare plekken.","outlook.none":"Nog geen vooruitzichten","outlook.none_text":"Ze verschijnen om middernacht, zodra een hele dag is gemeten.","learning.short":"Leert","learning.title":"Leert nog: {progress}","learning.text":"De eerste vier dagen is de verwachting grof.","stale.title":"Geen meting","stale.since":"Geen meting van {name} sinds {since}","stale.never":"Geen meting van {name}","stale.text":"De verwachting komt terug zodra de sensor dat doet.","doubt.title":"Vreemde meting","doubt.since":"Vreemde metingen van {name} sinds {since}","doubt.text":"De sensor meldt {value}, wat op een storing lijkt. De verwachting komt terug zodra de metingen aannemelijk zijn.","no_sensor.temperature":"Geen temperatuursensor","no_sensor.humidity":"Geen vochtsensor","no_sensor.pressure":"Geen druksensor","no_sensor.other":"Sensor niet gevonden",no_sensor_text:"Configureer {name} opnieuw in Instellingen, onder Apparaten & diensten, om er een toe te voegen.","unset.title":"Kies een plek","unset.text":"Voeg een plek toe in Instellingen, onder Apparaten & diensten, en kies die in de editor van deze kaart.","home.none":"Nog geen plekken","home.none_text":"Voeg een plek toe in Instellingen, onder Apparaten & diensten.","missing.title":"Plek verwijderd","missing.text":"De plek van deze kaart bestaat niet meer. Bewerk de kaart om een andere te kiezen.","disabled.title":"Plek uitgeschakeld","disabled.text":"Schakel {name} in via Instellingen, onder Apparaten & diensten.","failed.title":"Starten mislukt","failed.text":"In het logboek van Home Assistant staat waarom {name} niet is gestart.","starting.title":"Bezig met starten","starting.text":"{name} haalt de geschiedenis in."};var t9={de:z3,en:Z5,es:U3,fr:G3,nl:Q3},E=class C{strings;constructor(H){this.strings=t9[H.replace(/-.*/,"")]??Z5}static ofPage(){return new C(document.documentElement.lang)}has(H){return H in this.strings}say(H,V={}){return this.strings[H].replace(/\{(\w+)\}/g,(L,e)=>String(V[e]))}};var i9={comma_decimal:"en-US",decimal_comma:"de",space_comma:"fr",quote_decimal:"de-CH",none:"en-US"},o9=/^(cs|de|fi|fr|sk|sv)\b/,a9=1e3,q3={time:{hour:"numeric",minute:"2-digit"},hour:{hour:"numeric"},weekday:{weekday:"short"},moment:{weekday:"short",hour:"numeric",minute:"2-digit"},dated:{day:"numeric",month:"short",hour:"numeric",minute:"2-digit"},date:{day:"numeric",month:"short",timeZone:"UTC"},day:{weekday:"short",day:"numeric",month:"short",timeZone:"UTC"}},g2=class C extends E{constructor(V,L){super(V.language);this.locale=V;this.serverZone=L;let e=V.time_format,r=new Intl.DateTimeFormat(e==="system"?void 0:V.language,{hour:"numeric"});this.twelveHours=e==="12"||e!=="24"&&!!r.resolvedOptions().hour12,this.timeZone=V.time_zone==="server"?L:void 0,this.wallClock=new Intl.DateTimeFormat("en-GB",{timeStyle:"short",timeZone:this.timeZone})}locale;serverZone;static latest;numbers=[];dates={};minutes=new Map;wallClock;timeZone;twelveHours;static of(V,L){return(C.latest?.locale!==V||C.latest.serverZone!==L)&&(C.latest=new C(V,L)),C.latest}number(V,L=0){let{number_format:e,language:r}=this.locale;return this.numbers[L]??=new Intl.NumberFormat(e==="system"?void 0:i9[e]??r,{minimumFractionDigits:L,maximumFractionDigits:L,useGrouping:e!=="none"}),this.numbers[L].format(Number(V.toFixed(L))+0)}quantity(V,L,e){let r=!L||L==="%"&&!o9.test(this.locale.language);return`${this.number(V,e)}${r?"":"\xA0"}${L}`}reading(V,{unit:L,decimals:e}){return this.quantity(V,L,e)}range(V,L,{decimals:e}){return this.say("chart.range",{lower:this.number(V,e),upper:this.number(L,e)})}isRange(V,L,{decimals:e}){return this.number(V,e)!==this.number(L,e)}threshold(V,{unit:L,decimals:e}){return this.quantity(V,L,Number.isInteger(V)?0:Math.max(e,1))}percent(V){return this.quantity(V,"%",0)}time(V,L="time"){let e=L==="hour"&&!this.twelveHours?"time":L;return this.dates[e]??=new Intl.DateTimeFormat(this.locale.language,{timeZone:this.timeZone,hourCycle:this.twelveHours?"h12":"h23",...q3[e],..."hour"in q3[e]&&!this.twelveHours&&{hour:"2-digit"}}),this.dates[e].format(V*1e3)}minuteOfDay(V){let L=this.minutes.get(V);if(L===void 0){let[e,r]=this.wallClock.format(V*1e3).split(":");L=60*Number(e)+Number(r),this.minutes.size>a9&&this.minutes.clear(),this.minutes.set(V,L)}return L}};var O2="M13 14H11V9H13M13 18H11V16H13M1 21H23L12 2L1 21Z";var j3="M13,13H11V7H13M13,17H11V15H13M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2Z";var K3="M11,15H13V17H11V15M11,7H13V13H11V7M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20Z";var X3="M12,2L1,21H23M12,6L19.53,19H4.47M11,10V14H13V10M11,16V18H13V16";var y2="M14,8.5A1.5,1.5 0 0,0 12.5,10A1.5,1.5 0 0,0 14,11.5A1.5,1.5 0 0,0 15.5,10A1.5,1.5 0 0,0 14,8.5M14,12.5A1.5,1.5 0 0,0 12.5,14A1.5,1.5 0 0,0 14,15.5A1.5,1.5 0 0,0 15.5,14A1.5,1.5 0 0,0 14,12.5M10,17A1,1 0 0,0 9,18A1,1 0 0,0 10,19A1,1 0 0,0 11,18A1,1 0 0,0 10,17M10,8.5A1.5,1.5 0 0,0 8.5,10A1.5,1.5 0 0,0 10,11.5A1.5,1.5 0 0,0 11.5,10A1.5,1.5 0 0,0 10,8.5M14,20.5A0.5,0.5 0 0,0 13.5,21A0.5,0.5 0 0,0 14,21.5A0.5,0.5 0 0,0 14.5,21A0.5,0.5 0 0,0 14,20.5M14,17A1,1 0 0,0 13,18A1,1 0 0,0 14,19A1,1 0 0,0 15,18A1,1 0 0,0 14,17M21,13.5A0.5,0.5 0 0,0 20.5,14A0.5,0.5 0 0,0 21,14.5A0.5,0.5 0 0,0 21.5,14A0.5,0.5 0 0,0 21,13.5M18,5A1,1 0 0,0 17,6A1,1 0 0,0 18,7A1,1 0 0,0 19,6A1,1 0 0,0 18,5M18,9A1,1 0 0,0 17,10A1,1 0 0,0 18,11A1,1 0 0,0 19,10A1,1 0 0,0 18,9M18,17A1,1 0 0,0 17,18A1,1 0 0,0 18,19A1,1 0 0,0 19,18A1,1 0 0,0 18,17M18,13A1,1 0 0,0 17,14A1,1 0 0,0 18,15A1,1 0 0,0 19,14A1,1 0 0,0 18,13M10,12.5A1.5,1.5 0 0,0 8.5,14A1.5,1.5 0 0,0 10,15.5A1.5,1.5 0 0,0 11.5,14A1.5,1.5 0 0,0 10,12.5M10,7A1,1 0 0,0 11,6A1,1 0 0,0 10,5A1,1 0 0,0 9,6A1,1 0 0,0 10,7M10,3.5A0.5,0.5 0 0,0 10.5,3A0.5,0.5 0 0,0 10,2.5A0.5,0.5 0 0,0 9.5,3A0.5,0.5 0 0,0 10,3.5M10,20.5A0.5,0.5 0 0,0 9.5,21A0.5,0.5 0 0,0 10,21.5A0.5,0.5 0 0,0 10.5,21A0.5,0.5 0 0,0 10,20.5M3,13.5A0.5,0.5 0 0,0 2.5,14A0.5,0.5 0 0,0 3,14.5A0.5,0.5 0 0,0 3.5,14A0.5,0.5 0 0,0 3,13.5M14,3.5A0.5,0.5 0 0,0 14.5,3A0.5,0.5 0 0,0 14,2.5A0.5,0.5 0 0,0 13.5,3A0.5,0.5 0 0,0 14,3.5M14,7A1,1 0 0,0 15,6A1,1 0 0,0 14,5A1,1 0 0,0 13,6A1,1 0 0,0 14,7M21,10.5A0.5,0.5 0 0,0 21.5,10A0.5,0.5 0 0,0 21,9.5A0.5,0.5 0 0,0 20.5,10A0.5,0.5 0 0,0 21,10.5M6,5A1,1 0 0,0 5,6A1,1 0 0,0 6,7A1,1 0 0,0 7,6A1,1 0 0,0 6,5M3,9.5A0.5,0.5 0 0,0 2.5,10A0.5,0.5 0 0,0 3,10.5A0.5,0.5 0 0,0 3.5,10A0.5,0.5 0 0,0 3,9.5M6,9A1,1 0 0,0 5,10A1,1 0 0,0 6,11A1,1 0 0,0 7,10A1,1 0 0,0 6,9M6,17A1,1 0 0,0 5,18A1,1 0 0,0 6,19A1,1 0 0,0 7,18A1,1 0 0,0 6,17M6,13A1,1 0 0,0 5,14A1,1 0 0,0 6,15A1,1 0 0,0 7,14A1,1 0 0,0 6,13Z";var S5="M12,18A6,6 0 0,1 6,12A6,6 0 0,1 12,6A6,6 0 0,1 18,12A6,6 0 0,1 12,18M20,15.31L23.31,12L20,8.69V4H15.31L12,0.69L8.69,4H4V8.69L0.69,12L4,15.31V20H8.69L12,23.31L15.31,20H20V15.31Z";var Y3="M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12C22,10.84 21.79,9.69 21.39,8.61L19.79,10.21C19.93,10.8 20,11.4 20,12A8,8 0 0,1 12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4C12.6,4 13.2,4.07 13.79,4.21L15.4,2.6C14.31,2.21 13.16,2 12,2M19,2L15,6V7.5L12.45,10.05C12.3,10 12.15,10 12,10A2,2 0 0,0 10,12A2,2 0 0,0 12,14A2,2 0 0,0 14,12C14,11.85 14,11.7 13.95,11.55L16.5,9H18L22,5H19V2M12,6A6,6 0 0,0 6,12A6,6 0 0,0 12,18A6,6 0 0,0 18,12H16A4,4 0 0,1 12,16A4,4 0 0,1 8,12A4,4 0 0,1 12,8V6Z";var J3="M7 11H9V13H7V11M21 5V19C21 20.11 20.11 21 19 21H5C3.89 21 3 20.1 3 19V5C3 3.9 3.9 3 5 3H6V1H8V3H16V1H18V3H19C20.11 3 21 3.9 21 5M5 7H19V5H5V7M19 19V9H5V19H19M15 13V11H17V13H15M11 13V11H13V13H11M7 15H9V17H7V15M15 17V15H17V17H15M11 17V15H13V17H11Z";var C0="M4 19V20H22V22H2V2H4V17C7 17 10 15 12.1 11.4C15.1 6.4 18.4 4 22 4V6C19.2 6 16.5 8.1 13.9 12.5C11.3 16.6 7.7 19 4 19Z";var H0="M16,11.78L20.24,4.45L21.97,5.45L16.74,14.5L10.23,10.75L5.46,19H22V21H2V3H4V17.54L9.5,8L16,11.78Z";var V0="M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M10 17L5 12L6.41 10.59L10 14.17L17.59 6.58L19 8L10 17Z",L0="M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M12 20C7.59 20 4 16.41 4 12S7.59 4 12 4 20 7.59 20 12 16.41 20 12 20M16.59 7.58L10 14.17L7.41 11.59L6 13L10 17L18 9L16.59 7.58Z";var e0="M2,5.27L3.28,4L20,20.72L18.73,22L15.65,18.92C14.5,19.3 13.28,19.5 12,19.5C7,19.5 2.73,16.39 1,12C1.69,10.24 2.79,8.69 4.19,7.46L2,5.27M12,9A3,3 0 0,1 15,12C15,12.35 14.94,12.69 14.83,13L11,9.17C11.31,9.06 11.65,9 12,9M12,4.5C17,4.5 21.27,7.61 23,12C22.18,14.08 20.79,15.88 19,17.19L17.58,15.76C18.94,14.82 20.06,13.54 20.82,12C19.17,8.64 15.76,6.5 12,6.5C10.91,6.5 9.84,6.68 8.84,7L7.3,5.47C8.74,4.85 10.33,4.5 12,4.5M3.18,12C4.83,15.36 8.24,17.5 12,17.5C12.69,17.5 13.37,17.43 14,17.29L11.72,15C10.29,14.85 9.15,13.71 9,12.28L5.6,8.87C4.61,9.72 3.78,10.78 3.18,12Z";var r0="M17.66 11.2C17.43 10.9 17.15 10.64 16.89 10.38C16.22 9.78 15.46 9.35 14.82 8.72C13.33 7.26 13 4.85 13.95 3C13 3.23 12.17 3.75 11.46 4.32C8.87 6.4 7.85 10.07 9.07 13.22C9.11 13.32 9.15 13.42 9.15 13.55C9.15 13.77 9 13.97 8.8 14.05C8.57 14.15 8.33 14.09 8.14 13.93C8.08 13.88 8.04 13.83 8 13.76C6.87 12.33 6.69 10.28 7.45 8.64C5.78 10 4.87 12.3 5 14.47C5.06 14.97 5.12 15.47 5.29 15.97C5.43 16.57 5.7 17.17 6 17.7C7.08 19.43 8.95 20.67 10.96 20.92C13.1 21.19 15.39 20.8 17.03 19.32C18.86 17.66 19.5 15 18.56 12.72L18.43 12.46C18.22 12 17.66 11.2 17.66 11.2M14.5 17.5C14.22 17.74 13.76 18 13.4 18.1C12.28 18.5 11.16 17.94 10.5 17.28C11.69 17 12.4 16.12 12.61 15.23C12.78 14.43 12.46 13.77 12.33 13C12.21 12.26 12.23 11.63 12.5 10.94C12.69 11.32 12.89 11.7 13.13 12C13.9 13 15.11 13.44 15.37 14.8C15.41 14.94 15.43 15.08 15.43 15.23C15.46 16.05 15.1 16.95 14.5 17.5H14.5Z";var h5="M7,2V13H10V22L17,10H13L17,2H7Z";var M0="M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,4A8,8 0 0,1 20,12C20,14.4 19,16.5 17.3,18C15.9,16.7 14,16 12,16C10,16 8.2,16.7 6.7,18C5,16.5 4,14.4 4,12A8,8 0 0,1 12,4M14,5.89C13.62,5.9 13.26,6.15 13.1,6.54L11.81,9.77L11.71,10C11,10.13 10.41,10.6 10.14,11.26C9.73,12.29 10.23,13.45 11.26,13.86C12.29,14.27 13.45,13.77 13.86,12.74C14.12,12.08 14,11.32 13.57,10.76L13.67,10.5L14.96,7.29L14.97,7.26C15.17,6.75 14.92,6.17 14.41,5.96C14.28,5.91 14.15,5.89 14,5.89M10,6A1,1 0 0,0 9,7A1,1 0 0,0 10,8A1,1 0 0,0 11,7A1,1 0 0,0 10,6M7,9A1,1 0 0,0 6,10A1,1 0 0,0 7,11A1,1 0 0,0 8,10A1,1 0 0,0 7,9M17,9A1,1 0 0,0 16,10A1,1 0 0,0 17,11A1,1 0 0,0 18,10A1,1 0 0,0 17,9Z";var t0="M16.37,16.1L11.75,11.47L11.64,11.36L3.27,3L2,4.27L5.18,7.45C5.06,7.95 5,8.46 5,9C5,14.25 12,22 12,22C12,22 13.67,20.15 15.37,17.65L18.73,21L20,19.72M12,6.5A2.5,2.5 0 0,1 14.5,9C14.5,9.73 14.17,10.39 13.67,10.85L17.3,14.5C18.28,12.62 19,10.68 19,9A7,7 0 0,0 12,2C10,2 8.24,2.82 6.96,4.14L10.15,7.33C10.61,6.82 11.26,6.5 12,6.5Z";var i0="M9,11.5A2.5,2.5 0 0,0 11.5,9A2.5,2.5 0 0,0 9,6.5A2.5,2.5 0 0,0 6.5,9A2.5,2.5 0 0,0 9,11.5M9,2C12.86,2 16,5.13 16,9C16,14.25 9,22 9,22C9,22 2,14.25 2,9A7,7 0 0,1 9,2M15,17H18V14H20V17H23V19H20V22H18V19H15V17Z";var o0="M7,10L12,15L17,10H7Z";var a0="M17,13H7V11H17M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2Z";var A0="M5,7A2,2 0 0,0 3,9V15A2,2 0 0,0 5,17H8V15H5V9H8V7H5M11,7A2,2 0 0,0 9,9V15A2,2 0 0,0 11,17H13A2,2 0 0,0 15,15V9A2,2 0 0,0 13,7H11M11,9H13V15H11V9M16,10.5V12H19V13.5H17.5A1.5,1.5 0 0,0 16,15V18H20.5V16.5H17.5V15H19A1.5,1.5 0 0,0 20.5,13.5V12A1.5,1.5 0 0,0 19,10.5H16Z";var n0="M15,16H13V8H15M11,16H9V8H11M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2Z",d0="M13,16V8H15V16H13M9,16V8H11V16H9M12,2A10,10 0 0,1 22,12A10,10 0 0,1 12,22A10,10 0 0,1 2,12A10,10 0 0,1 12,2M12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20A8,8 0 0,0 20,12A8,8 0 0,0 12,4Z";var b2="M12 3L1 9L5 11.18V17.18L12 21L19 17.18V11.18L21 10.09V17H23V9L12 3M18.82 9L12 12.72L5.18 9L12 5.28L18.82 9M17 16L12 18.72L7 16V12.27L12 15L17 12.27V16Z";var p0="M18,6H8.83L14.83,12L8.83,18H18V20H6V18L12,12L6,6V4H18V6Z";var f5="M11.45,2V5.55L15,3.77L11.45,2M10.45,8L8,10.46L11.75,11.71L10.45,8M2,11.45L3.77,15L5.55,11.45H2M10,2H2V10C2.57,10.17 3.17,10.25 3.77,10.25C7.35,10.26 10.26,7.35 10.27,3.75C10.26,3.16 10.17,2.57 10,2M17,22V16H14L19,7V13H22L17,22Z";var g5="M15 13V5A3 3 0 0 0 9 5V13A5 5 0 1 0 15 13M12 4A1 1 0 0 1 13 5V8H11V5A1 1 0 0 1 12 4Z";var m1="M6,2H18V8H18V8L14,12L18,16V16H18V22H6V16H6V16L10,12L6,8V8H6V2M16,16.5L12,12.5L8,16.5V20H16V16.5M12,11.5L16,7.5V4H8V7.5L12,11.5M10,6H14V6.75L12,8.75L10,6.75V6Z";var m0="M14,3.23V5.29C16.89,6.15 19,8.83 19,12C19,15.17 16.89,17.84 14,18.7V20.77C18,19.86 21,16.28 21,12C21,7.72 18,4.14 14,3.23M16.5,12C16.5,10.23 15.5,8.71 14,7.97V16C15.5,15.29 16.5,13.76 16.5,12M3,9V15H7L12,20V4L7,9H3Z";var l0="M12,20A6,6 0 0,1 6,14C6,10 12,3.25 12,3.25C12,3.25 18,10 18,14A6,6 0 0,1 12,20Z";var O5="M12,3.25C12,3.25 6,10 6,14C6,17.32 8.69,20 12,20A6,6 0 0,0 18,14C18,10 12,3.25 12,3.25M14.47,9.97L15.53,11.03L9.53,17.03L8.47,15.97M9.75,10A1.25,1.25 0 0,1 11,11.25A1.25,1.25 0 0,1 9.75,12.5A1.25,1.25 0 0,1 8.5,11.25A1.25,1.25 0 0,1 9.75,10M14.25,14.5A1.25,1.25 0 0,1 15.5,15.75A1.25,1.25 0 0,1 14.25,17A1.25,1.25 0 0,1 13,15.75A1.25,1.25 0 0,1 14.25,14.5Z";var s0="M17.75,4.09L15.22,6.03L16.13,9.09L13.5,7.28L10.87,9.09L11.78,6.03L9.25,4.09L12.44,4L13.5,1L14.56,4L17.75,4.09M21.25,11L19.61,12.25L20.2,14.23L18.5,13.06L16.8,14.23L17.39,12.25L15.75,11L17.81,10.95L18.5,9L19.19,10.95L21.25,11M18.97,15.95C19.8,15.87 20.69,17.05 20.16,17.8C19.84,18.25 19.5,18.67 19.08,19.07C15.17,23 8.84,23 4.94,19.07C1.03,15.17 1.03,8.83 4.94,4.93C5.34,4.53 5.76,4.17 6.21,3.85C6.96,3.32 8.14,4.21 8.06,5.04C7.79,7.9 8.75,10.87 10.95,13.06C13.14,15.26 16.1,16.22 18.97,15.95M17.33,17.97C14.5,17.81 11.7,16.64 9.53,14.5C7.36,12.31 6.2,9.5 6.04,6.68C3.23,9.82 3.34,14.64 6.35,17.66C9.37,20.67 14.19,20.78 17.33,17.97Z";var v0="M4,10A1,1 0 0,1 3,9A1,1 0 0,1 4,8H12A2,2 0 0,0 14,6A2,2 0 0,0 12,4C11.45,4 10.95,4.22 10.59,4.59C10.2,5 9.56,5 9.17,4.59C8.78,4.2 8.78,3.56 9.17,3.17C9.9,2.45 10.9,2 12,2A4,4 0 0,1 16,6A4,4 0 0,1 12,10H4M19,12A1,1 0 0,0 20,11A1,1 0 0,0 19,10C18.72,10 18.47,10.11 18.29,10.29C17.9,10.68 17.27,10.68 16.88,10.29C16.5,9.9 16.5,9.27 16.88,8.88C17.42,8.34 18.17,8 19,8A3,3 0 0,1 22,11A3,3 0 0,1 19,14H5A1,1 0 0,1 4,13A1,1 0 0,1 5,12H19M18,18H4A1,1 0 0,1 3,17A1,1 0 0,1 4,16H18A3,3 0 0,1 21,19A3,3 0 0,1 18,22C17.17,22 16.42,21.66 15.88,21.12C15.5,20.73 15.5,20.1 15.88,19.71C16.27,19.32 16.9,19.32 17.29,19.71C17.47,19.89 17.72,20 18,20A1,1 0 0,0 19,19A1,1 0 0,0 18,18Z";var A9={temperature:g5,water_temperature:g5,humidity:O5,moisture:O5,pressure:M0,carbon_dioxide:A0,pm1:y2,pm25:y2,pm10:y2,illuminance:S5,irradiance:S5,wind_speed:v0,sound_pressure:m0,power:h5,energy:h5,solar_power:f5,solar_energy:f5,gas:r0,water:l0},w2=C=>A9[C]??H0;function k2(C,H,V){let L=`target.${C}`;return H??(V.has(L)?V.say(L):C)}function l1({targets:C},H){return Object.keys(C).find(V=>!H||V===H||C[V]?.source===H)}var x0=B`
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
    padding: 6px 4px;
    border-radius: inherit;
  }
  .tabs button > *,
  .menu span > * {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .tabs b,
  .menu b {
    font-size: var(--ha-font-size-l, 16px);
    line-height: 1.25;
  }
  @container (width < 300px) {
    .tabs b {
      font-size: inherit;
    }
  }
  .menu small,
  .tabs [aria-pressed="true"] small {
    color: inherit;
  }
  .menu {
    position: relative;
    display: flex;
    align-items: center;
    padding: 6px 8px 6px 12px;
    border-radius: 12px;
    background: var(--tint);
  }
  .menu:has(:focus-visible) {
    outline: 2px solid var(--primary-color);
  }
  .menu > span {
    flex: 1;
    min-width: 0;
  }
  .menu select {
    position: absolute;
    inset: 0;
    width: 100%;
    background: var(--card-background-color);
    color: inherit;
    font-size: 16px;
    opacity: 0;
    cursor: pointer;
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
  .elsewhere button {
    height: auto;
    min-height: 32px;
    border-color: currentColor;
    overflow-wrap: anywhere;
  }
  .chips [aria-pressed="true"] {
    border-color: transparent;
  }
`;var u0=B`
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
  [data-kind="humidity"],
  [data-kind="moisture"],
  [data-kind="carbon_dioxide"] {
    --accent: color-mix(in srgb, var(--teal-color, #009688) 88%, var(--primary-text-color));
  }
  [data-kind^="solar"] {
    --accent: var(--amber-ink);
  }
  [data-kind="pressure"],
  [data-kind="gas"] {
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
  .reading small,
  .card > .detail {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .card > header + .detail {
    margin-bottom: -6px;
  }
  .reading b {
    flex: none;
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

  .totals {
    display: flex;
    gap: 8px;
  }
  .totals > div {
    flex: 1;
    min-width: 0;
    padding: 8px 12px;
    border: 1px solid var(--divider-color);
    border-radius: 12px;
  }
  .totals > div > * {
    display: block;
  }
  .totals b {
    font-size: clamp(16px, 7cqw, 28px);
    font-weight: 400;
    line-height: 1.25;
  }
  .standing {
    display: flex;
    gap: 8px;
    overflow-wrap: anywhere;
  }
  .standing + .standing {
    margin-top: -6px;
  }
  .standing:not(.alarm, .looming) {
    color: var(--secondary-text-color);
  }
  .standing .icon {
    width: 20px;
    height: 20px;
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
  .notice.surprise {
    --tone: var(--error-color, #db4437);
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
`;var c0=B`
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
  .days th[scope="col"] {
    width: 26%;
  }
  .divided {
    margin-top: -6px;
    padding-bottom: 12px;
    border-bottom: 1px solid var(--divider-color);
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
`;var Z0=B`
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
  /* Two totals are wider than a turn. Where they take two lines, a calm watch gives way. */
  @container (width < 400px) {
    .amounts .sparkline {
      display: none;
    }
  }
  @container (width < 300px) {
    .compact-view .amounts:has(.watch.alarm, .watch.blind) .turn,
    .compact-view .amounts:not(:has(.watch.alarm, .watch.blind)) .watches {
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
`;function V1(C,H){return C==null||H==null?NaN:C<H?-1:C>H?1:C>=H?0:NaN}function n9(C,H){return C==null||H==null?NaN:H<C?-1:H>C?1:H>=C?0:NaN}function S0(C){let H,V,L;C.length!==2?(H=V1,V=(t,o)=>V1(C(t),o),L=(t,o)=>C(t)-o):(H=C===V1||C===n9?C:d9,V=C,L=C);function e(t,o,i=0,A=t.length){if(i<A){if(H(o,o)!==0)return A;do{let a=i+A>>>1;V(t[a],o)<0?i=a+1:A=a}while(i<A)}return i}function r(t,o,i=0,A=t.length){if(i<A){if(H(o,o)!==0)return A;do{let a=i+A>>>1;V(t[a],o)<=0?i=a+1:A=a}while(i<A)}return i}function M(t,o,i=0,A=t.length){let a=e(t,o,i,A-1);return a>i&&L(t[a-1],o)>-L(t[a],o)?a-1:a}return{left:e,center:M,right:r}}function d9(){return 0}function p9(C){return C===null?NaN:+C}var h0=S0(V1),f0=h0.right,cC=h0.left,g0=S0(p9).center;var ZC=O0(y0),SC=O0(m9);function O0(C){return function(H,V,L=V){if(!((V=+V)>=0))throw new RangeError("invalid rx");if(!((L=+L)>=0))throw new RangeError("invalid ry");let{data:e,width:r,height:M}=H;if(!((r=Math.floor(r))>=0))throw new RangeError("invalid width");if(!((M=Math.floor(M!==void 0?M:e.length/r))>=0))throw new RangeError("invalid height");if(!r||!M||!V&&!L)return H;let t=V&&C(V),o=L&&C(L),i=e.slice();return t&&o?(O1(t,i,e,r,M),O1(t,e,i,r,M),O1(t,i,e,r,M),y1(o,e,i,r,M),y1(o,i,e,r,M),y1(o,e,i,r,M)):t?(O1(t,e,i,r,M),O1(t,i,e,r,M),O1(t,e,i,r,M)):o&&(y1(o,e,i,r,M),y1(o,i,e,r,M),y1(o,e,i,r,M)),H}}function O1(C,H,V,L,e){for(let r=0,M=L*e;r<M;)C(H,V,r,r+=L,1)}function y1(C,H,V,L,e){for(let r=0,M=L*e;r<L;++r)C(H,V,r,r+M,L)}function m9(C){let H=y0(C);return(V,L,e,r,M)=>{e<<=2,r<<=2,M<<=2,H(V,L,e+0,r+0,M),H(V,L,e+1,r+1,M),H(V,L,e+2,r+2,M),H(V,L,e+3,r+3,M)}}function y0(C){let H=Math.floor(C);if(H===C)return l9(C);let V=C-H,L=2*C+1;return(e,r,M,t,o)=>{if(!((t-=o)>=M))return;let i=H*r[M],A=o*H,a=A+o;for(let n=M,d=M+A;n<d;n+=o)i+=r[Math.min(t,n)];for(let n=M,d=t;n<=d;n+=o)i+=r[Math.min(t,n+A)],e[n]=(i+V*(r[Math.max(M,n-a)]+r[Math.min(t,n+a)]))/L,i-=r[Math.max(M,n-A)]}}function l9(C){let H=2*C+1;return(V,L,e,r,M)=>{if(!((r-=M)>=e))return;let t=C*L[e],o=M*C;for(let i=e,A=e+o;i<A;i+=M)t+=L[Math.min(r,i)];for(let i=e,A=r;i<=A;i+=M)t+=L[Math.min(r,i+o)],V[i]=t/H,t-=L[Math.max(e,i-o)]}}function b0(C,H){let V=0;if(H===void 0)for(let L of C)L!=null&&(L=+L)>=L&&++V;else{let L=-1;for(let e of C)(e=H(e,++L,C))!=null&&(e=+e)>=e&&++V}return V}function w0(C,H){let V,L;if(H===void 0)for(let e of C)e!=null&&(V===void 0?e>=e&&(V=L=e):(V>e&&(V=e),L<e&&(L=e)));else{let e=-1;for(let r of C)(r=H(r,++e,C))!=null&&(V===void 0?r>=r&&(V=L=r):(V>r&&(V=r),L<r&&(L=r)))}return[V,L]}var s9=Array.prototype,hC=s9.slice;var v9=Math.sqrt(50),x9=Math.sqrt(10),u9=Math.sqrt(2);function P2(C,H,V){let L=(H-C)/Math.max(0,V),e=Math.floor(Math.log10(L)),r=L/Math.pow(10,e),M=r>=v9?10:r>=x9?5:r>=u9?2:1,t,o,i;return e<0?(i=Math.pow(10,-e)/M,t=Math.round(C*i),o=Math.round(H*i),t/i<C&&++t,o/i>H&&--o,i=-i):(i=Math.pow(10,e)*M,t=Math.round(C/i),o=Math.round(H/i),t*i<C&&++t,o*i>H&&--o),o<t&&.5<=V&&V<2?P2(C,H,V*2):[t,o,i]}function k0(C,H,V){if(H=+H,C=+C,V=+V,!(V>0))return[];if(C===H)return[C];let L=H<C,[e,r,M]=L?P2(H,C,V):P2(C,H,V);if(!(r>=e))return[];let t=r-e+1,o=new Array(t);if(L)if(M<0)for(let i=0;i<t;++i)o[i]=(r-i)/-M;else for(let i=0;i<t;++i)o[i]=(r-i)*M;else if(M<0)for(let i=0;i<t;++i)o[i]=(e+i)/-M;else for(let i=0;i<t;++i)o[i]=(e+i)*M;return o}function T2(C,H,V){return H=+H,C=+C,V=+V,P2(C,H,V)[2]}function P0(C,H,V){H=+H,C=+C,V=+V;let L=H<C,e=L?T2(H,C,V):T2(C,H,V);return(L?-1:1)*(e<0?1/-e:e)}function j1(C,H){let V;if(H===void 0)for(let L of C)L!=null&&(V<L||V===void 0&&L>=L)&&(V=L);else{let L=-1;for(let e of C)(e=H(e,++L,C))!=null&&(V<e||V===void 0&&e>=e)&&(V=e)}return V}function y5(C,H){let V;if(H===void 0)for(let L of C)L!=null&&(V>L||V===void 0&&L>=L)&&(V=L);else{let L=-1;for(let e of C)(e=H(e,++L,C))!=null&&(V>e||V===void 0&&e>=e)&&(V=e)}return V}function T0(C,H){let V=0,L=0;if(H===void 0)for(let e of C)e!=null&&(e=+e)>=e&&(++V,L+=e);else{let e=-1;for(let r of C)(r=H(r,++e,C))!=null&&(r=+r)>=r&&(++V,L+=r)}if(V)return L/V}function*c9(C){for(let H of C)yield*H}function _0(C){return Array.from(c9(C))}function L1(C,H,V){C=+C,H=+H,V=(e=arguments.length)<2?(H=C,C=0,1):e<3?1:+V;for(var L=-1,e=Math.max(0,Math.ceil((H-C)/V))|0,r=new Array(e);++L<e;)r[L]=C+L*V;return r}function _2(C,H=V1){let V,L=!1;if(H.length===1){let e;for(let r of C){let M=H(r);(L?V1(M,e)<0:V1(M,M)===0)&&(V=r,e=M,L=!0)}}else for(let e of C)(L?H(e,V)<0:H(e,e)===0)&&(V=e,L=!0);return V}var fC=Z9(Math.random);function Z9(C){return function(V,L=0,e=V.length){let r=e-(L=+L);for(;r;){let M=C()*r--|0,t=V[r+L];V[r+L]=V[M+L],V[M+L]=t}return V}}function B0(C,H){let V=0;if(H===void 0)for(let L of C)(L=+L)&&(V+=L);else{let L=-1;for(let e of C)(e=+H(e,++L,C))&&(V+=e)}return V}function P1(C,H,V){C.prototype=H.prototype=V,V.constructor=C}function Y1(C,H){var V=Object.create(C.prototype);for(var L in H)V[L]=H[L];return V}function e1(){}var u1=.7,k1=1/u1,b1="\\s*([+-]?\\d+)\\s*",K1="\\s*([+-]?(?:\\d*\\.)?\\d+(?:[eE][+-]?\\d+)?)\\s*",W="\\s*([+-]?(?:\\d*\\.)?\\d+(?:[eE][+-]?\\d+)?)%\\s*",S9=/^#([0-9a-f]{3,8})$/,h9=new RegExp(`^rgb\\(${b1},${b1},${b1}\\)$`),f9=new RegExp(`^rgb\\(${W},${W},${W}\\)$`),g9=new RegExp(`^rgba\\(${b1},${b1},${b1},${K1}\\)$`),O9=new RegExp(`^rgba\\(${W},${W},${W},${K1}\\)$`),y9=new RegExp(`^hsl\\(${K1},${W},${W}\\)$`),b9=new RegExp(`^hsla\\(${K1},${W},${W},${K1}\\)$`),R0={aliceblue:15792383,antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,darkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,lightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074};P1(e1,T1,{copy(C){return Object.assign(new this.constructor,this,C)},displayable(){return this.rgb().displayable()},hex:F0,formatHex:F0,formatHex8:w9,formatHsl:k9,formatRgb:E0,toString:E0});function F0(){return this.rgb().formatHex()}function w9(){return this.rgb().formatHex8()}function k9(){return Q0(this).formatHsl()}function E0(){return this.rgb().formatRgb()}function T1(C){var H,V;return C=(C+"").trim().toLowerCase(),(H=S9.exec(C))?(V=H[1].length,H=parseInt(H[1],16),V===6?D0(H):V===3?new S(H>>8&15|H>>4&240,H>>4&15|H&240,(H&15)<<4|H&15,1):V===8?B2(H>>24&255,H>>16&255,H>>8&255,(H&255)/255):V===4?B2(H>>12&15|H>>8&240,H>>8&15|H>>4&240,H>>4&15|H&240,((H&15)<<4|H&15)/255):null):(H=h9.exec(C))?new S(H[1],H[2],H[3],1):(H=f9.exec(C))?new S(H[1]*255/100,H[2]*255/100,H[3]*255/100,1):(H=g9.exec(C))?B2(H[1],H[2],H[3],H[4]):(H=O9.exec(C))?B2(H[1]*255/100,H[2]*255/100,H[3]*255/100,H[4]):(H=y9.exec(C))?W0(H[1],H[2]/100,H[3]/100,1):(H=b9.exec(C))?W0(H[1],H[2]/100,H[3]/100,H[4]):R0.hasOwnProperty(C)?D0(R0[C]):C==="transparent"?new S(NaN,NaN,NaN,0):null}function D0(C){return new S(C>>16&255,C>>8&255,C&255,1)}function B2(C,H,V,L){return L<=0&&(C=H=V=NaN),new S(C,H,V,L)}function _5(C){return C instanceof e1||(C=T1(C)),C?(C=C.rgb(),new S(C.r,C.g,C.b,C.opacity)):new S}function J1(C,H,V,L){return arguments.length===1?_5(C):new S(C,H,V,L??1)}function S(C,H,V,L){this.r=+C,this.g=+H,this.b=+V,this.opacity=+L}P1(S,J1,Y1(e1,{brighter(C){return C=C==null?k1:Math.pow(k1,C),new S(this.r*C,this.g*C,this.b*C,this.opacity)},darker(C){return C=C==null?u1:Math.pow(u1,C),new S(this.r*C,this.g*C,this.b*C,this.opacity)},rgb(){return this},clamp(){return new S(v1(this.r),v1(this.g),v1(this.b),F2(this.opacity))},displayable(){return-.5<=this.r&&this.r<255.5&&-.5<=this.g&&this.g<255.5&&-.5<=this.b&&this.b<255.5&&0<=this.opacity&&this.opacity<=1},hex:$0,formatHex:$0,formatHex8:P9,formatRgb:N0,toString:N0}));function $0(){return`#${s1(this.r)}${s1(this.g)}${s1(this.b)}`}function P9(){return`#${s1(this.r)}${s1(this.g)}${s1(this.b)}${s1((isNaN(this.opacity)?1:this.opacity)*255)}`}function N0(){let C=F2(this.opacity);return`${C===1?"rgb(":"rgba("}${v1(this.r)}, ${v1(this.g)}, ${v1(this.b)}${C===1?")":`, ${C})`}`}function F2(C){return isNaN(C)?1:Math.max(0,Math.min(1,C))}function v1(C){return Math.max(0,Math.min(255,Math.round(C)||0))}function s1(C){return C=v1(C),(C<16?"0":"")+C.toString(16)}function W0(C,H,V,L){return L<=0?C=H=V=NaN:V<=0||V>=1?C=H=NaN:H<=0&&(C=NaN),new D(C,H,V,L)}function Q0(C){if(C instanceof D)return new D(C.h,C.s,C.l,C.opacity);if(C instanceof e1||(C=T1(C)),!C)return new D;if(C instanceof D)return C;C=C.rgb();var H=C.r/255,V=C.g/255,L=C.b/255,e=Math.min(H,V,L),r=Math.max(H,V,L),M=NaN,t=r-e,o=(r+e)/2;return t?(H===r?M=(V-L)/t+(V<L)*6:V===r?M=(L-H)/t+2:M=(H-V)/t+4,t/=o<.5?r+e:2-r-e,M*=60):t=o>0&&o<1?0:M,new D(M,t,o,C.opacity)}function D2(C,H,V,L){return arguments.length===1?Q0(C):new D(C,H,V,L??1)}function D(C,H,V,L){this.h=+C,this.s=+H,this.l=+V,this.opacity=+L}P1(D,D2,Y1(e1,{brighter(C){return C=C==null?k1:Math.pow(k1,C),new D(this.h,this.s,this.l*C,this.opacity)},darker(C){return C=C==null?u1:Math.pow(u1,C),new D(this.h,this.s,this.l*C,this.opacity)},rgb(){var C=this.h%360+(this.h<0)*360,H=isNaN(C)||isNaN(this.s)?0:this.s,V=this.l,L=V+(V<.5?V:1-V)*H,e=2*V-L;return new S(b5(C>=240?C-240:C+120,e,L),b5(C,e,L),b5(C<120?C+240:C-120,e,L),this.opacity)},clamp(){return new D(I0(this.h),R2(this.s),R2(this.l),F2(this.opacity))},displayable(){return(0<=this.s&&this.s<=1||isNaN(this.s))&&0<=this.l&&this.l<=1&&0<=this.opacity&&this.opacity<=1},formatHsl(){let C=F2(this.opacity);return`${C===1?"hsl(":"hsla("}${I0(this.h)}, ${R2(this.s)*100}%, ${R2(this.l)*100}%${C===1?")":`, ${C})`}`}}));function I0(C){return C=(C||0)%360,C<0?C+360:C}function R2(C){return Math.max(0,Math.min(1,C||0))}function b5(C,H,V){return(C<60?H+(V-H)*C/60:C<180?V:C<240?H+(V-H)*(240-C)/60:H)*255}var q0=Math.PI/180,j0=180/Math.PI,E2=18,K0=.96422,X0=1,Y0=.82521,J0=4/29,w1=6/29,C7=3*w1*w1,T9=w1*w1*w1;function H7(C){if(C instanceof I)return new I(C.l,C.a,C.b,C.opacity);if(C instanceof K)return L7(C);C instanceof S||(C=_5(C));var H=T5(C.r),V=T5(C.g),L=T5(C.b),e=w5((.2225045*H+.7168786*V+.0606169*L)/X0),r,M;return H===V&&V===L?r=M=e:(r=w5((.4360747*H+.3850649*V+.1430804*L)/K0),M=w5((.0139322*H+.0971045*V+.7141733*L)/Y0)),new I(116*e-16,500*(r-e),200*(e-M),C.opacity)}function V7(C,H,V,L){return arguments.length===1?H7(C):new I(C,H,V,L??1)}function I(C,H,V,L){this.l=+C,this.a=+H,this.b=+V,this.opacity=+L}P1(I,V7,Y1(e1,{brighter(C){return new I(this.l+E2*(C??1),this.a,this.b,this.opacity)},darker(C){return new I(this.l-E2*(C??1),this.a,this.b,this.opacity)},rgb(){var C=(this.l+16)/116,H=isNaN(this.a)?C:C+this.a/500,V=isNaN(this.b)?C:C-this.b/200;return H=K0*k5(H),C=X0*k5(C),V=Y0*k5(V),new S(P5(3.1338561*H-1.6168667*C-.4906146*V),P5(-.9787684*H+1.9161415*C+.033454*V),P5(.0719453*H-.2289914*C+1.4052427*V),this.opacity)}}));function w5(C){return C>T9?Math.pow(C,1/3):C/C7+J0}function k5(C){return C>w1?C*C*C:C7*(C-J0)}function P5(C){return 255*(C<=.0031308?12.92*C:1.055*Math.pow(C,1/2.4)-.055)}function T5(C){return(C/=255)<=.04045?C/12.92:Math.pow((C+.055)/1.055,2.4)}function _9(C){if(C instanceof K)return new K(C.h,C.c,C.l,C.opacity);if(C instanceof I||(C=H7(C)),C.a===0&&C.b===0)return new K(NaN,0<C.l&&C.l<100?0:NaN,C.l,C.opacity);var H=Math.atan2(C.b,C.a)*j0;return new K(H<0?H+360:H,Math.sqrt(C.a*C.a+C.b*C.b),C.l,C.opacity)}function $2(C,H,V,L){return arguments.length===1?_9(C):new K(C,H,V,L??1)}function K(C,H,V,L){this.h=+C,this.c=+H,this.l=+V,this.opacity=+L}function L7(C){if(isNaN(C.h))return new I(C.l,0,0,C.opacity);var H=C.h*q0;return new I(C.l,Math.cos(H)*C.c,Math.sin(H)*C.c,C.opacity)}P1(K,$2,Y1(e1,{brighter(C){return new K(this.h,this.c,this.l+E2*(C??1),this.opacity)},darker(C){return new K(this.h,this.c,this.l-E2*(C??1),this.opacity)},rgb(){return L7(this).rgb()}}));var e7=-.14861,B5=1.78277,R5=-.29227,N2=-.90649,X1=1.97294,z0=X1*N2,U0=X1*B5,G0=B5*R5-N2*e7;function B9(C){if(C instanceof x1)return new x1(C.h,C.s,C.l,C.opacity);C instanceof S||(C=_5(C));var H=C.r/255,V=C.g/255,L=C.b/255,e=(G0*L+z0*H-U0*V)/(G0+z0-U0),r=L-e,M=(X1*(V-e)-R5*r)/N2,t=Math.sqrt(M*M+r*r)/(X1*e*(1-e)),o=t?Math.atan2(M,r)*j0-120:NaN;return new x1(o<0?o+360:o,t,e,C.opacity)}function W2(C,H,V,L){return arguments.length===1?B9(C):new x1(C,H,V,L??1)}function x1(C,H,V,L){this.h=+C,this.s=+H,this.l=+V,this.opacity=+L}P1(x1,W2,Y1(e1,{brighter(C){return C=C==null?k1:Math.pow(k1,C),new x1(this.h,this.s,this.l*C,this.opacity)},darker(C){return C=C==null?u1:Math.pow(u1,C),new x1(this.h,this.s,this.l*C,this.opacity)},rgb(){var C=isNaN(this.h)?0:(this.h+120)*q0,H=+this.l,V=isNaN(this.s)?0:this.s*H*(1-H),L=Math.cos(C),e=Math.sin(C);return new S(255*(H+V*(e7*L+B5*e)),255*(H+V*(R5*L+N2*e)),255*(H+V*(X1*L)),this.opacity)}}));function i7(C,H,V,L,e){var r=C*C,M=r*C;return((1-3*C+3*r-M)*H+(4-6*r+3*M)*V+(1+3*C+3*r-3*M)*L+M*e)/6}function R9(C){var H=C.length-1;return function(V){var L=V<=0?V=0:V>=1?(V=1,H-1):Math.floor(V*H),e=C[L],r=C[L+1],M=L>0?C[L-1]:2*e-r,t=L<H-1?C[L+2]:2*r-e;return i7((V-L/H)*H,M,e,r,t)}}function F9(C){var H=C.length;return function(V){var L=Math.floor(((V%=1)<0?++V:V)*H),e=C[(L+H-1)%H],r=C[L%H],M=C[(L+1)%H],t=C[(L+2)%H];return i7((V-L/H)*H,e,r,M,t)}}var z2=C=>()=>C;function o7(C,H){return function(V){return C+V*H}}function E9(C,H,V){return C=Math.pow(C,V),H=Math.pow(H,V)-C,V=1/V,function(L){return Math.pow(C+L*H,V)}}function $5(C,H){var V=H-C;return V?o7(C,V>180||V<-180?V-360*Math.round(V/360):V):z2(isNaN(C)?H:C)}function D9(C){return(C=+C)==1?P:function(H,V){return V-H?E9(H,V,C):z2(isNaN(H)?V:H)}}function P(C,H){var V=H-C;return V?o7(C,V):z2(isNaN(C)?H:C)}var r7=(function C(H){var V=D9(H);function L(e,r){var M=V((e=J1(e)).r,(r=J1(r)).r),t=V(e.g,r.g),o=V(e.b,r.b),i=P(e.opacity,r.opacity);return function(A){return e.r=M(A),e.g=t(A),e.b=o(A),e.opacity=i(A),e+""}}return L.gamma=C,L})(1);function a7(C){return function(H){var V=H.length,L=new Array(V),e=new Array(V),r=new Array(V),M,t;for(M=0;M<V;++M)t=J1(H[M]),L[M]=t.r||0,e[M]=t.g||0,r[M]=t.b||0;return L=C(L),e=C(e),r=C(r),t.opacity=1,function(o){return t.r=L(o),t.g=e(o),t.b=r(o),t+""}}}var bC=a7(R9),wC=a7(F9);function $9(C,H){H||(H=[]);var V=C?Math.min(H.length,C.length):0,L=H.slice(),e;return function(r){for(e=0;e<V;++e)L[e]=C[e]*(1-r)+H[e]*r;return L}}function N9(C){return ArrayBuffer.isView(C)&&!(C instanceof DataView)}function W9(C,H){var V=H?H.length:0,L=C?Math.min(V,C.length):0,e=new Array(L),r=new Array(V),M;for(M=0;M<L;++M)e[M]=U2(C[M],H[M]);for(;M<V;++M)r[M]=H[M];return function(t){for(M=0;M<L;++M)r[M]=e[M](t);return r}}function I9(C,H){var V=new Date;return C=+C,H=+H,function(L){return V.setTime(C*(1-L)+H*L),V}}function $(C,H){return C=+C,H=+H,function(V){return C*(1-V)+H*V}}function z9(C,H){var V={},L={},e;(C===null||typeof C!="object")&&(C={}),(H===null||typeof H!="object")&&(H={});for(e in H)e in C?V[e]=U2(C[e],H[e]):L[e]=H[e];return function(r){for(e in V)L[e]=V[e](r);return L}}var E5=/[-+]?(?:\d+\.?\d*|\.?\d+)(?:[eE][-+]?\d+)?/g,F5=new RegExp(E5.source,"g");function U9(C){return function(){return C}}function G9(C){return function(H){return C(H)+""}}function Q9(C,H){var V=E5.lastIndex=F5.lastIndex=0,L,e,r,M=-1,t=[],o=[];for(C=C+"",H=H+"";(L=E5.exec(C))&&(e=F5.exec(H));)(r=e.index)>V&&(r=H.slice(V,r),t[M]?t[M]+=r:t[++M]=r),(L=L[0])===(e=e[0])?t[M]?t[M]+=e:t[++M]=e:(t[++M]=null,o.push({i:M,x:$(L,e)})),V=F5.lastIndex;return V<H.length&&(r=H.slice(V),t[M]?t[M]+=r:t[++M]=r),t.length<2?o[0]?G9(o[0].x):U9(H):(H=o.length,function(i){for(var A=0,a;A<H;++A)t[(a=o[A]).i]=a.x(i);return t.join("")})}function U2(C,H){var V=typeof H,L;return H==null||V==="boolean"?z2(H):(V==="number"?$:V==="string"?(L=T1(H))?(H=L,r7):Q9:H instanceof T1?r7:H instanceof Date?I9:N9(H)?$9:Array.isArray(H)?W9:typeof H.valueOf!="function"&&typeof H.toString!="function"||isNaN(H)?z9:$)(C,H)}function A7(C,H){return C=+C,H=+H,function(V){return Math.round(C*(1-V)+H*V)}}var M7=180/Math.PI,D5={translateX:0,translateY:0,rotate:0,skewX:0,scaleX:1,scaleY:1};function n7(C,H,V,L,e,r){var M,t,o;return(M=Math.sqrt(C*C+H*H))&&(C/=M,H/=M),(o=C*V+H*L)&&(V-=C*o,L-=H*o),(t=Math.sqrt(V*V+L*L))&&(V/=t,L/=t,o/=t),C*L<H*V&&(C=-C,H=-H,o=-o,M=-M),{translateX:e,translateY:r,rotate:Math.atan2(H,C)*M7,skewX:Math.atan(o)*M7,scaleX:M,scaleY:t}}var I2;function q9(C){let H=new(typeof DOMMatrix=="function"?DOMMatrix:WebKitCSSMatrix)(C+"");return H.isIdentity?D5:n7(H.a,H.b,H.c,H.d,H.e,H.f)}function j9(C){return C==null||(I2||(I2=document.createElementNS("http://www.w3.org/2000/svg","g")),I2.setAttribute("transform",C),!(C=I2.transform.baseVal.consolidate()))?D5:(C=C.matrix,n7(C.a,C.b,C.c,C.d,C.e,C.f))}function d7(C,H,V,L){function e(i){return i.length?i.pop()+" ":""}function r(i,A,a,n,d,l){if(i!==a||A!==n){var s=d.push("translate(",null,H,null,V);l.push({i:s-4,x:$(i,a)},{i:s-2,x:$(A,n)})}else(a||n)&&d.push("translate("+a+H+n+V)}function M(i,A,a,n){i!==A?(i-A>180?A+=360:A-i>180&&(i+=360),n.push({i:a.push(e(a)+"rotate(",null,L)-2,x:$(i,A)})):A&&a.push(e(a)+"rotate("+A+L)}function t(i,A,a,n){i!==A?n.push({i:a.push(e(a)+"skewX(",null,L)-2,x:$(i,A)}):A&&a.push(e(a)+"skewX("+A+L)}function o(i,A,a,n,d,l){if(i!==a||A!==n){var s=d.push(e(d)+"scale(",null,",",null,")");l.push({i:s-4,x:$(i,a)},{i:s-2,x:$(A,n)})}else(a!==1||n!==1)&&d.push(e(d)+"scale("+a+","+n+")")}return function(i,A){var a=[],n=[];return i=C(i),A=C(A),r(i.translateX,i.translateY,A.translateX,A.translateY,a,n),M(i.rotate,A.rotate,a,n),t(i.skewX,A.skewX,a,n),o(i.scaleX,i.scaleY,A.scaleX,A.scaleY,a,n),i=A=null,function(d){for(var l=-1,s=n.length,x;++l<s;)a[(x=n[l]).i]=x.x(d);return a.join("")}}}var kC=d7(q9,"px, ","px)","deg)"),PC=d7(j9,", ",")",")"),K9=1e-12;function t7(C){return((C=Math.exp(C))+1/C)/2}function X9(C){return((C=Math.exp(C))-1/C)/2}function Y9(C){return((C=Math.exp(2*C))-1)/(C+1)}var TC=(function C(H,V,L){function e(r,M){var t=r[0],o=r[1],i=r[2],A=M[0],a=M[1],n=M[2],d=A-t,l=a-o,s=d*d+l*l,x,u;if(s<K9)u=Math.log(n/i)/H,x=function(N){return[t+N*d,o+N*l,i*Math.exp(H*N*u)]};else{var c=Math.sqrt(s),y=(n*n-i*i+L*s)/(2*i*V*c),Z=(n*n-i*i-L*s)/(2*n*V*c),T=Math.log(Math.sqrt(y*y+1)-y),b=Math.log(Math.sqrt(Z*Z+1)-Z);u=(b-T)/H,x=function(N){var U=N*u,J=t7(T),i2=i/(V*c)*(J*Y9(H*U+T)-X9(T));return[t+i2*d,o+i2*l,i*J/t7(H*U+T)]}}return x.duration=Math.abs(u)*1e3*H/Math.SQRT2,x}return e.rho=function(r){var M=Math.max(.001,+r),t=M*M,o=t*t;return C(M,t,o)},e})(Math.SQRT2,2,4);function p7(C){return function(H,V){var L=C((H=D2(H)).h,(V=D2(V)).h),e=P(H.s,V.s),r=P(H.l,V.l),M=P(H.opacity,V.opacity);return function(t){return H.h=L(t),H.s=e(t),H.l=r(t),H.opacity=M(t),H+""}}}var _C=p7($5),BC=p7(P);function m7(C){return function(H,V){var L=C((H=$2(H)).h,(V=$2(V)).h),e=P(H.c,V.c),r=P(H.l,V.l),M=P(H.opacity,V.opacity);return function(t){return H.h=L(t),H.c=e(t),H.l=r(t),H.opacity=M(t),H+""}}}var RC=m7($5),FC=m7(P);function l7(C){return(function H(V){V=+V;function L(e,r){var M=C((e=W2(e)).h,(r=W2(r)).h),t=P(e.s,r.s),o=P(e.l,r.l),i=P(e.opacity,r.opacity);return function(A){return e.h=M(A),e.s=t(A),e.l=o(Math.pow(A,V)),e.opacity=i(A),e+""}}return L.gamma=H,L})(1)}var EC=l7($5),DC=l7(P);function J9(C){return Math.abs(C=Math.round(C))>=1e21?C.toLocaleString("en").replace(/,/g,""):C.toString(10)}function Q2(C,H){if(!isFinite(C)||C===0)return null;var V=(C=H?C.toExponential(H-1):C.toExponential()).indexOf("e"),L=C.slice(0,V);return[L.length>1?L[0]+L.slice(2):L,+C.slice(V+1)]}function _1(C){return C=Q2(Math.abs(C)),C?C[1]:NaN}function C6(C,H){return function(V,L){for(var e=V.length,r=[],M=0,t=C[0],o=0;e>0&&t>0&&(o+t+1>L&&(t=Math.max(1,L-o)),r.push(V.substring(e-=t,e+t)),!((o+=t+1)>L));)t=C[M=(M+1)%C.length];return r.reverse().join(H)}}function H6(C){return function(H){return H.replace(/[0-9]/g,function(V){return C[+V]})}}var V6=/^(?:(.)?([<>=^]))?([+\-( ])?([$#])?(0)?(\d+)?(,)?(\.\d+)?(~)?([a-z%])?$/i;function C2(C){if(!(H=V6.exec(C)))throw new Error("invalid format: "+C);var H;return new N5({fill:H[1],align:H[2],sign:H[3],symbol:H[4],zero:H[5],width:H[6],comma:H[7],precision:H[8]&&H[8].slice(1),trim:H[9],type:H[10]})}C2.prototype=N5.prototype;function N5(C){this.fill=C.fill===void 0?" ":C.fill+"",this.align=C.align===void 0?">":C.align+"",this.sign=C.sign===void 0?"-":C.sign+"",this.symbol=C.symbol===void 0?"":C.symbol+"",this.zero=!!C.zero,this.width=C.width===void 0?void 0:+C.width,this.comma=!!C.comma,this.precision=C.precision===void 0?void 0:+C.precision,this.trim=!!C.trim,this.type=C.type===void 0?"":C.type+""}N5.prototype.toString=function(){return this.fill+this.align+this.sign+this.symbol+(this.zero?"0":"")+(this.width===void 0?"":Math.max(1,this.width|0))+(this.comma?",":"")+(this.precision===void 0?"":"."+Math.max(0,this.precision|0))+(this.trim?"~":"")+this.type};function L6(C){C:for(var H=C.length,V=1,L=-1,e;V<H;++V)switch(C[V]){case".":L=e=V;break;case"0":L===0&&(L=V),e=V;break;default:if(!+C[V])break C;L>0&&(L=0);break}return L>0?C.slice(0,L)+C.slice(e+1):C}var q2;function e6(C,H){var V=Q2(C,H);if(!V)return q2=void 0,C.toPrecision(H);var L=V[0],e=V[1],r=e-(q2=Math.max(-8,Math.min(8,Math.floor(e/3)))*3)+1,M=L.length;return r===M?L:r>M?L+new Array(r-M+1).join("0"):r>0?L.slice(0,r)+"."+L.slice(r):"0."+new Array(1-r).join("0")+Q2(C,Math.max(0,H+r-1))[0]}function s7(C,H){var V=Q2(C,H);if(!V)return C+"";var L=V[0],e=V[1];return e<0?"0."+new Array(-e).join("0")+L:L.length>e+1?L.slice(0,e+1)+"."+L.slice(e+1):L+new Array(e-L.length+2).join("0")}var v7={"%":(C,H)=>(C*100).toFixed(H),b:C=>Math.round(C).toString(2),c:C=>C+"",d:J9,e:(C,H)=>C.toExponential(H),f:(C,H)=>C.toFixed(H),g:(C,H)=>C.toPrecision(H),o:C=>Math.round(C).toString(8),p:(C,H)=>s7(C*100,H),r:s7,s:e6,X:C=>Math.round(C).toString(16).toUpperCase(),x:C=>Math.round(C).toString(16)};function x7(C){return C}var u7=Array.prototype.map,c7=["y","z","a","f","p","n","\xB5","m","","k","M","G","T","P","E","Z","Y"];function r6(C){var H=C.grouping===void 0||C.thousands===void 0?x7:C6(u7.call(C.grouping,Number),C.thousands+""),V=C.currency===void 0?"":C.currency[0]+"",L=C.currency===void 0?"":C.currency[1]+"",e=C.decimal===void 0?".":C.decimal+"",r=C.numerals===void 0?x7:H6(u7.call(C.numerals,String)),M=C.percent===void 0?"%":C.percent+"",t=C.minus===void 0?"\u2212":C.minus+"",o=C.nan===void 0?"NaN":C.nan+"";function i(a,n){a=C2(a);var d=a.fill,l=a.align,s=a.sign,x=a.symbol,u=a.zero,c=a.width,y=a.comma,Z=a.precision,T=a.trim,b=a.type;b==="n"?(y=!0,b="g"):v7[b]||(Z===void 0&&(Z=12),T=!0,b="g"),(u||d==="0"&&l==="=")&&(u=!0,d="0",l="=");var N=(n&&n.prefix!==void 0?n.prefix:"")+(x==="$"?V:x==="#"&&/[boxX]/.test(b)?"0"+b.toLowerCase():""),U=(x==="$"?L:/[%p]/.test(b)?M:"")+(n&&n.suffix!==void 0?n.suffix:""),J=v7[b],i2=/[defgprs%]/.test(b);Z=Z===void 0?6:/[gprs]/.test(b)?Math.max(1,Math.min(21,Z)):Math.max(0,Math.min(20,Z));function x3(v){var o1=N,_=U,f1,u3,o2;if(b==="c")_=J(v)+_,v="";else{v=+v;var a2=v<0||1/v<0;if(v=isNaN(v)?o:J(Math.abs(v),Z),T&&(v=L6(v)),a2&&+v==0&&s!=="+"&&(a2=!1),o1=(a2?s==="("?s:t:s==="-"||s==="("?"":s)+o1,_=(b==="s"&&!isNaN(v)&&q2!==void 0?c7[8+q2/3]:"")+_+(a2&&s==="("?")":""),i2){for(f1=-1,u3=v.length;++f1<u3;)if(o2=v.charCodeAt(f1),48>o2||o2>57){_=(o2===46?e+v.slice(f1+1):v.slice(f1))+_,v=v.slice(0,f1);break}}}y&&!u&&(v=H(v,1/0));var A2=o1.length+v.length+_.length,G=A2<c?new Array(c-A2+1).join(d):"";switch(y&&u&&(v=H(G+v,G.length?c-_.length:1/0),G=""),l){case"<":v=o1+v+_+G;break;case"=":v=o1+G+v+_;break;case"^":v=G.slice(0,A2=G.length>>1)+o1+v+_+G.slice(A2);break;default:v=G+o1+v+_;break}return r(v)}return x3.toString=function(){return a+""},x3}function A(a,n){var d=Math.max(-8,Math.min(8,Math.floor(_1(n)/3)))*3,l=Math.pow(10,-d),s=i((a=C2(a),a.type="f",a),{suffix:c7[8+d/3]});return function(x){return s(l*x)}}return{format:i,formatPrefix:A}}var G2,W5,I5;M6({thousands:",",grouping:[3],currency:["$",""]});function M6(C){return G2=r6(C),W5=G2.format,I5=G2.formatPrefix,G2}function Z7(C){return Math.max(0,-_1(Math.abs(C)))}function S7(C,H){return Math.max(0,Math.max(-8,Math.min(8,Math.floor(_1(H)/3)))*3-_1(Math.abs(C)))}function h7(C,H){return C=Math.abs(C),H=Math.abs(H)-C,Math.max(0,_1(H)-_1(C))+1}function t6(C,H){switch(arguments.length){case 0:break;case 1:this.range(C);break;default:this.range(H).domain(C);break}return this}function i6(C){return function(){return C}}function o6(C){return+C}var f7=[0,1];function B1(C){return C}function z5(C,H){return(H-=C=+C)?function(V){return(V-C)/H}:i6(isNaN(H)?NaN:.5)}function a6(C,H){var V;return C>H&&(V=C,C=H,H=V),function(L){return Math.max(C,Math.min(H,L))}}function A6(C,H,V){var L=C[0],e=C[1],r=H[0],M=H[1];return e<L?(L=z5(e,L),r=V(M,r)):(L=z5(L,e),r=V(r,M)),function(t){return r(L(t))}}function n6(C,H,V){var L=Math.min(C.length,H.length)-1,e=new Array(L),r=new Array(L),M=-1;for(C[L]<C[0]&&(C=C.slice().reverse(),H=H.slice().reverse());++M<L;)e[M]=z5(C[M],C[M+1]),r[M]=V(H[M],H[M+1]);return function(t){var o=f0(C,t,1,L)-1;return r[o](e[o](t))}}function d6(C,H){return H.domain(C.domain()).range(C.range()).interpolate(C.interpolate()).clamp(C.clamp()).unknown(C.unknown())}function p6(){var C=f7,H=f7,V=U2,L,e,r,M=B1,t,o,i;function A(){var n=Math.min(C.length,H.length);return M!==B1&&(M=a6(C[0],C[n-1])),t=n>2?n6:A6,o=i=null,a}function a(n){return n==null||isNaN(n=+n)?r:(o||(o=t(C.map(L),H,V)))(L(M(n)))}return a.invert=function(n){return M(e((i||(i=t(H,C.map(L),$)))(n)))},a.domain=function(n){return arguments.length?(C=Array.from(n,o6),A()):C.slice()},a.range=function(n){return arguments.length?(H=Array.from(n),A()):H.slice()},a.rangeRound=function(n){return H=Array.from(n),V=A7,A()},a.clamp=function(n){return arguments.length?(M=n?!0:B1,A()):M!==B1},a.interpolate=function(n){return arguments.length?(V=n,A()):V},a.unknown=function(n){return arguments.length?(r=n,a):r},function(n,d){return L=n,e=d,A()}}function m6(){return p6()(B1,B1)}function l6(C,H,V,L){var e=P0(C,H,V),r;switch(L=C2(L??",f"),L.type){case"s":{var M=Math.max(Math.abs(C),Math.abs(H));return L.precision==null&&!isNaN(r=S7(e,M))&&(L.precision=r),I5(L,M)}case"":case"e":case"g":case"p":case"r":{L.precision==null&&!isNaN(r=h7(e,Math.max(Math.abs(C),Math.abs(H))))&&(L.precision=r-(L.type==="e"));break}case"f":case"%":{L.precision==null&&!isNaN(r=Z7(e))&&(L.precision=r-(L.type==="%")*2);break}}return W5(L)}function s6(C){var H=C.domain;return C.ticks=function(V){var L=H();return k0(L[0],L[L.length-1],V??10)},C.tickFormat=function(V,L){var e=H();return l6(e[0],e[e.length-1],V??10,L)},C.nice=function(V){V==null&&(V=10);var L=H(),e=0,r=L.length-1,M=L[e],t=L[r],o,i,A=10;for(t<M&&(i=M,M=t,t=i,i=e,e=r,r=i);A-- >0;){if(i=T2(M,t,V),i===o)return L[e]=M,L[r]=t,H(L);if(i>0)M=Math.floor(M/i)*i,t=Math.ceil(t/i)*i;else if(i<0)M=Math.ceil(M*i)/i,t=Math.floor(t*i)/i;else break;o=i}return C},C}function U5(){var C=m6();return C.copy=function(){return d6(C,U5())},t6.apply(C,arguments),s6(C)}var H2=Math.PI,G5=2*H2,c1=1e-6,v6=G5-c1;function g7(C){this._+=C[0];for(let H=1,V=C.length;H<V;++H)this._+=arguments[H]+C[H]}function x6(C){let H=Math.floor(C);if(!(H>=0))throw new Error(`invalid digits: ${C}`);if(H>15)return g7;let V=10**H;return function(L){this._+=L[0];for(let e=1,r=L.length;e<r;++e)this._+=Math.round(arguments[e]*V)/V+L[e]}}function O7(C,H,V,L){return C===V&&H===L}function u6(C){let H=Math.floor(C);if(!(H<=15))return O7;let V=10**H,L=function(e){return Math.round(e*V)};return function(e,r,M,t){return L(e)===L(M)&&L(r)===L(t)}}var R1=class{constructor(H){this._x0=this._y0=this._x1=this._y1=null,this._="",this._append=H==null?g7:x6(H),this._equal=H==null?O7:u6(H)}moveTo(H,V){this._append`M${this._x0=this._x1=+H},${this._y0=this._y1=+V}`}closePath(){this._x1!==null&&(this._x1=this._x0,this._y1=this._y0,this._append`Z`)}lineTo(H,V){this._append`L${this._x1=+H},${this._y1=+V}`}quadraticCurveTo(H,V,L,e){this._append`Q${+H},${+V},${this._x1=+L},${this._y1=+e}`}bezierCurveTo(H,V,L,e,r,M){this._append`C${+H},${+V},${+L},${+e},${this._x1=+r},${this._y1=+M}`}arcTo(H,V,L,e,r){if(H=+H,V=+V,L=+L,e=+e,r=+r,r<0)throw new Error(`negative radius: ${r}`);let M=this._x1,t=this._y1,o=L-H,i=e-V,A=M-H,a=t-V,n=A*A+a*a;if(this._x1===null)this._append`M${this._x1=H},${this._y1=V}`;else if(n>c1)if(!(Math.abs(a*o-i*A)>c1)||!r)this._append`L${this._x1=H},${this._y1=V}`;else{let d=L-M,l=e-t,s=o*o+i*i,x=d*d+l*l,u=Math.sqrt(s),c=Math.sqrt(n),y=r*Math.tan((H2-Math.acos((s+n-x)/(2*u*c)))/2),Z=y/c,T=y/u;Math.abs(Z-1)>c1&&this._append`L${H+Z*A},${V+Z*a}`,this._append`A${r},${r},0,0,${+(a*d>A*l)},${this._x1=H+T*o},${this._y1=V+T*i}`}}arc(H,V,L,e,r,M){if(H=+H,V=+V,L=+L,M=!!M,L<0)throw new Error(`negative radius: ${L}`);let t=L*Math.cos(e),o=L*Math.sin(e),i=H+t,A=V+o,a=1^M,n=M?e-r:r-e;if(this._x1===null?this._append`M${i},${A}`:(Math.abs(this._x1-i)>c1||Math.abs(this._y1-A)>c1)&&this._append`L${i},${A}`,!!L){if(n<0&&(n=n%G5+G5),n>v6)this._append`A${L},${L},0,1,${a},${H-t},${V-o}A${L},${L},0,1,${a},${this._x1=i},${this._y1=A}`;else if(n>c1){let d=H+L*Math.cos(r),l=V+L*Math.sin(r);if(n>=H2&&this._equal(i,A,d,l)){n/=2;let s=e+n;this._append`A${L},${L},0,${+(n>=H2)},${a},${H+L*Math.cos(s)},${V+L*Math.sin(s)}`}this._append`A${L},${L},0,${+(n>=H2)},${a},${this._x1=d},${this._y1=l}`}}}rect(H,V,L,e){this._append`M${this._x0=this._x1=+H},${this._y0=this._y1=+V}h${L=+L}v${+e}h${-L}Z`}toString(){return this._}};function c6(){return new R1}c6.prototype=R1.prototype;function h(C){return function(){return C}}var Z6=Math.cos;var q5=Math.sin,F1=Math.sqrt,y7=1e-12,j2=Math.PI,YC=j2/2,T7=2*j2;function _7(C){let H=3;return C.digits=function(V){if(!arguments.length)return H;if(V==null)H=null;else{let L=Math.floor(V);if(!(L>=0))throw new RangeError(`invalid digits: ${V}`);H=L}return C},()=>new R1(H)}var JC=Array.prototype.slice;function B7(C){return typeof C=="object"&&"length"in C?C:Array.from(C)}function R7(C){this._context=C}R7.prototype={areaStart:function(){this._line=0},areaEnd:function(){this._line=NaN},lineStart:function(){this._point=0},lineEnd:function(){(this._line||this._line!==0&&this._point===1)&&this._context.closePath(),this._line=1-this._line},point:function(C,H){switch(C=+C,H=+H,this._point){case 0:this._point=1,this._line?this._context.lineTo(C,H):this._context.moveTo(C,H);break;case 1:this._point=2;default:this._context.lineTo(C,H);break}}};function V2(C){return new R7(C)}function F7(C){return C[0]}function E7(C){return C[1]}function j5(C,H){var V=h(!0),L=null,e=V2,r=null,M=_7(t);C=typeof C=="function"?C:C===void 0?F7:h(C),H=typeof H=="function"?H:H===void 0?E7:h(H);function t(o){var i,A=(o=B7(o)).length,a,n=!1,d;for(L==null&&(r=e(d=M())),i=0;i<=A;++i)!(i<A&&V(a=o[i],i,o))===n&&((n=!n)?r.lineStart():r.lineEnd()),n&&r.point(+C(a,i,o),+H(a,i,o));if(d)return r=null,d+""||null}return t.x=function(o){return arguments.length?(C=typeof o=="function"?o:h(+o),t):C},t.y=function(o){return arguments.length?(H=typeof o=="function"?o:h(+o),t):H},t.defined=function(o){return arguments.length?(V=typeof o=="function"?o:h(!!o),t):V},t.curve=function(o){return arguments.length?(e=o,L!=null&&(r=e(L)),t):e},t.context=function(o){return arguments.length?(o==null?L=r=null:r=e(L=o),t):L},t}function D7(C,H,V){var L=null,e=h(!0),r=null,M=V2,t=null,o=_7(i);C=typeof C=="function"?C:C===void 0?F7:h(+C),H=typeof H=="function"?H:h(H===void 0?0:+H),V=typeof V=="function"?V:V===void 0?E7:h(+V);function i(a){var n,d,l,s=(a=B7(a)).length,x,u=!1,c,y=new Array(s),Z=new Array(s);for(r==null&&(t=M(c=o())),n=0;n<=s;++n){if(!(n<s&&e(x=a[n],n,a))===u)if(u=!u)d=n,t.areaStart(),t.lineStart();else{for(t.lineEnd(),t.lineStart(),l=n-1;l>=d;--l)t.point(y[l],Z[l]);t.lineEnd(),t.areaEnd()}u&&(y[n]=+C(x,n,a),Z[n]=+H(x,n,a),t.point(L?+L(x,n,a):y[n],V?+V(x,n,a):Z[n]))}if(c)return t=null,c+""||null}function A(){return j5().defined(e).curve(M).context(r)}return i.x=function(a){return arguments.length?(C=typeof a=="function"?a:h(+a),L=null,i):C},i.x0=function(a){return arguments.length?(C=typeof a=="function"?a:h(+a),i):C},i.x1=function(a){return arguments.length?(L=a==null?null:typeof a=="function"?a:h(+a),i):L},i.y=function(a){return arguments.length?(H=typeof a=="function"?a:h(+a),V=null,i):H},i.y0=function(a){return arguments.length?(H=typeof a=="function"?a:h(+a),i):H},i.y1=function(a){return arguments.length?(V=a==null?null:typeof a=="function"?a:h(+a),i):V},i.lineX0=i.lineY0=function(){return A().x(C).y(H)},i.lineY1=function(){return A().x(C).y(V)},i.lineX1=function(){return A().x(L).y(H)},i.defined=function(a){return arguments.length?(e=typeof a=="function"?a:h(!!a),i):e},i.curve=function(a){return arguments.length?(M=a,r!=null&&(t=M(r)),i):M},i.context=function(a){return arguments.length?(a==null?r=t=null:t=M(r=a),i):r},i}var CH=S6(V2);function $7(C){this._curve=C}$7.prototype={areaStart:function(){this._curve.areaStart()},areaEnd:function(){this._curve.areaEnd()},lineStart:function(){this._curve.lineStart()},lineEnd:function(){this._curve.lineEnd()},point:function(C,H){this._curve.point(H*Math.sin(C),H*-Math.cos(C))}};function S6(C){function H(V){return new $7(C(V))}return H._curve=C,H}var HH=F1(3);var h6=F1(1/3),VH=h6*2;var N7=q5(j2/10)/q5(7*j2/10),LH=q5(T7/10)*N7,eH=-Z6(T7/10)*N7;var rH=F1(3);var MH=F1(3);var tH=F1(3)/2,f6=1/F1(12),iH=(f6/2+1)*3;function r1(){}function K2(C,H,V){C._context.bezierCurveTo((2*C._x0+C._x1)/3,(2*C._y0+C._y1)/3,(C._x0+2*C._x1)/3,(C._y0+2*C._y1)/3,(C._x0+4*C._x1+H)/6,(C._y0+4*C._y1+V)/6)}function K5(C){this._context=C}K5.prototype={areaStart:function(){this._line=0},areaEnd:function(){this._line=NaN},lineStart:function(){this._x0=this._x1=this._y0=this._y1=NaN,this._point=0},lineEnd:function(){switch(this._point){case 3:K2(this,this._x1,this._y1);case 2:this._context.lineTo(this._x1,this._y1);break}(this._line||this._line!==0&&this._point===1)&&this._context.closePath(),this._line=1-this._line},point:function(C,H){switch(C=+C,H=+H,this._point){case 0:this._point=1,this._line?this._context.lineTo(C,H):this._context.moveTo(C,H);break;case 1:this._point=2;break;case 2:this._point=3,this._context.lineTo((5*this._x0+this._x1)/6,(5*this._y0+this._y1)/6);default:K2(this,C,H);break}this._x0=this._x1,this._x1=C,this._y0=this._y1,this._y1=H}};function g6(C){this._context=C}g6.prototype={areaStart:r1,areaEnd:r1,lineStart:function(){this._x0=this._x1=this._x2=this._x3=this._x4=this._y0=this._y1=this._y2=this._y3=this._y4=NaN,this._point=0},lineEnd:function(){switch(this._point){case 1:{this._context.moveTo(this._x2,this._y2),this._context.closePath();break}case 2:{this._context.moveTo((this._x2+2*this._x3)/3,(this._y2+2*this._y3)/3),this._context.lineTo((this._x3+2*this._x2)/3,(this._y3+2*this._y2)/3),this._context.closePath();break}case 3:{this.point(this._x2,this._y2),this.point(this._x3,this._y3),this.point(this._x4,this._y4);break}}},point:function(C,H){switch(C=+C,H=+H,this._point){case 0:this._point=1,this._x2=C,this._y2=H;break;case 1:this._point=2,this._x3=C,this._y3=H;break;case 2:this._point=3,this._x4=C,this._y4=H,this._context.moveTo((this._x0+4*this._x1+C)/6,(this._y0+4*this._y1+H)/6);break;default:K2(this,C,H);break}this._x0=this._x1,this._x1=C,this._y0=this._y1,this._y1=H}};function O6(C){this._context=C}O6.prototype={areaStart:function(){this._line=0},areaEnd:function(){this._line=NaN},lineStart:function(){this._x0=this._x1=this._y0=this._y1=NaN,this._point=0},lineEnd:function(){(this._line||this._line!==0&&this._point===3)&&this._context.closePath(),this._line=1-this._line},point:function(C,H){switch(C=+C,H=+H,this._point){case 0:this._point=1;break;case 1:this._point=2;break;case 2:this._point=3;var V=(this._x0+4*this._x1+C)/6,L=(this._y0+4*this._y1+H)/6;this._line?this._context.lineTo(V,L):this._context.moveTo(V,L);break;case 3:this._point=4;default:K2(this,C,H);break}this._x0=this._x1,this._x1=C,this._y0=this._y1,this._y1=H}};function W7(C,H){this._basis=new K5(C),this._beta=H}W7.prototype={lineStart:function(){this._x=[],this._y=[],this._basis.lineStart()},lineEnd:function(){var C=this._x,H=this._y,V=C.length-1;if(V>0)for(var L=C[0],e=H[0],r=C[V]-L,M=H[V]-e,t=-1,o;++t<=V;)o=t/V,this._basis.point(this._beta*C[t]+(1-this._beta)*(L+o*r),this._beta*H[t]+(1-this._beta)*(e+o*M));this._x=this._y=null,this._basis.lineEnd()},point:function(C,H){this._x.push(+C),this._y.push(+H)}};var oH=(function C(H){function V(L){return H===1?new K5(L):new W7(L,H)}return V.beta=function(L){return C(+L)},V})(.85);function X2(C,H,V){C._context.bezierCurveTo(C._x1+C._k*(C._x2-C._x0),C._y1+C._k*(C._y2-C._y0),C._x2+C._k*(C._x1-H),C._y2+C._k*(C._y1-V),C._x2,C._y2)}function X5(C,H){this._context=C,this._k=(1-H)/6}X5.prototype={areaStart:function(){this._line=0},areaEnd:function(){this._line=NaN},lineStart:function(){this._x0=this._x1=this._x2=this._y0=this._y1=this._y2=NaN,this._point=0},lineEnd:function(){switch(this._point){case 2:this._context.lineTo(this._x2,this._y2);break;case 3:X2(this,this._x1,this._y1);break}(this._line||this._line!==0&&this._point===1)&&this._context.closePath(),this._line=1-this._line},point:function(C,H){switch(C=+C,H=+H,this._point){case 0:this._point=1,this._line?this._context.lineTo(C,H):this._context.moveTo(C,H);break;case 1:this._point=2,this._x1=C,this._y1=H;break;case 2:this._point=3;default:X2(this,C,H);break}this._x0=this._x1,this._x1=this._x2,this._x2=C,this._y0=this._y1,this._y1=this._y2,this._y2=H}};var aH=(function C(H){function V(L){return new X5(L,H)}return V.tension=function(L){return C(+L)},V})(0);function Y5(C,H){this._context=C,this._k=(1-H)/6}Y5.prototype={areaStart:r1,areaEnd:r1,lineStart:function(){this._x0=this._x1=this._x2=this._x3=this._x4=this._x5=this._y0=this._y1=this._y2=this._y3=this._y4=this._y5=NaN,this._point=0},lineEnd:function(){switch(this._point){case 1:{this._context.moveTo(this._x3,this._y3),this._context.closePath();break}case 2:{this._context.lineTo(this._x3,this._y3),this._context.closePath();break}case 3:{this.point(this._x3,this._y3),this.point(this._x4,this._y4),this.point(this._x5,this._y5);break}}},point:function(C,H){switch(C=+C,H=+H,this._point){case 0:this._point=1,this._x3=C,this._y3=H;break;case 1:this._point=2,this._context.moveTo(this._x4=C,this._y4=H);break;case 2:this._point=3,this._x5=C,this._y5=H;break;default:X2(this,C,H);break}this._x0=this._x1,this._x1=this._x2,this._x2=C,this._y0=this._y1,this._y1=this._y2,this._y2=H}};var AH=(function C(H){function V(L){return new Y5(L,H)}return V.tension=function(L){return C(+L)},V})(0);function J5(C,H){this._context=C,this._k=(1-H)/6}J5.prototype={areaStart:function(){this._line=0},areaEnd:function(){this._line=NaN},lineStart:function(){this._x0=this._x1=this._x2=this._y0=this._y1=this._y2=NaN,this._point=0},lineEnd:function(){(this._line||this._line!==0&&this._point===3)&&this._context.closePath(),this._line=1-this._line},point:function(C,H){switch(C=+C,H=+H,this._point){case 0:this._point=1;break;case 1:this._point=2;break;case 2:this._point=3,this._line?this._context.lineTo(this._x2,this._y2):this._context.moveTo(this._x2,this._y2);break;case 3:this._point=4;default:X2(this,C,H);break}this._x0=this._x1,this._x1=this._x2,this._x2=C,this._y0=this._y1,this._y1=this._y2,this._y2=H}};var nH=(function C(H){function V(L){return new J5(L,H)}return V.tension=function(L){return C(+L)},V})(0);function C3(C,H,V){var L=C._x1,e=C._y1,r=C._x2,M=C._y2;if(C._l01_a>y7){var t=2*C._l01_2a+3*C._l01_a*C._l12_a+C._l12_2a,o=3*C._l01_a*(C._l01_a+C._l12_a);L=(L*t-C._x0*C._l12_2a+C._x2*C._l01_2a)/o,e=(e*t-C._y0*C._l12_2a+C._y2*C._l01_2a)/o}if(C._l23_a>y7){var i=2*C._l23_2a+3*C._l23_a*C._l12_a+C._l12_2a,A=3*C._l23_a*(C._l23_a+C._l12_a);r=(r*i+C._x1*C._l23_2a-H*C._l12_2a)/A,M=(M*i+C._y1*C._l23_2a-V*C._l12_2a)/A}C._context.bezierCurveTo(L,e,r,M,C._x2,C._y2)}function I7(C,H){this._context=C,this._alpha=H}I7.prototype={areaStart:function(){this._line=0},areaEnd:function(){this._line=NaN},lineStart:function(){this._x0=this._x1=this._x2=this._y0=this._y1=this._y2=NaN,this._l01_a=this._l12_a=this._l23_a=this._l01_2a=this._l12_2a=this._l23_2a=this._point=0},lineEnd:function(){switch(this._point){case 2:this._context.lineTo(this._x2,this._y2);break;case 3:this.point(this._x2,this._y2);break}(this._line||this._line!==0&&this._point===1)&&this._context.closePath(),this._line=1-this._line},point:function(C,H){if(C=+C,H=+H,this._point){var V=this._x2-C,L=this._y2-H;this._l23_a=Math.sqrt(this._l23_2a=Math.pow(V*V+L*L,this._alpha))}switch(this._point){case 0:this._point=1,this._line?this._context.lineTo(C,H):this._context.moveTo(C,H);break;case 1:this._point=2;break;case 2:this._point=3;default:C3(this,C,H);break}this._l01_a=this._l12_a,this._l12_a=this._l23_a,this._l01_2a=this._l12_2a,this._l12_2a=this._l23_2a,this._x0=this._x1,this._x1=this._x2,this._x2=C,this._y0=this._y1,this._y1=this._y2,this._y2=H}};var dH=(function C(H){function V(L){return H?new I7(L,H):new X5(L,0)}return V.alpha=function(L){return C(+L)},V})(.5);function z7(C,H){this._context=C,this._alpha=H}z7.prototype={areaStart:r1,areaEnd:r1,lineStart:function(){this._x0=this._x1=this._x2=this._x3=this._x4=this._x5=this._y0=this._y1=this._y2=this._y3=this._y4=this._y5=NaN,this._l01_a=this._l12_a=this._l23_a=this._l01_2a=this._l12_2a=this._l23_2a=this._point=0},lineEnd:function(){switch(this._point){case 1:{this._context.moveTo(this._x3,this._y3),this._context.closePath();break}case 2:{this._context.lineTo(this._x3,this._y3),this._context.closePath();break}case 3:{this.point(this._x3,this._y3),this.point(this._x4,this._y4),this.point(this._x5,this._y5);break}}},point:function(C,H){if(C=+C,H=+H,this._point){var V=this._x2-C,L=this._y2-H;this._l23_a=Math.sqrt(this._l23_2a=Math.pow(V*V+L*L,this._alpha))}switch(this._point){case 0:this._point=1,this._x3=C,this._y3=H;break;case 1:this._point=2,this._context.moveTo(this._x4=C,this._y4=H);break;case 2:this._point=3,this._x5=C,this._y5=H;break;default:C3(this,C,H);break}this._l01_a=this._l12_a,this._l12_a=this._l23_a,this._l01_2a=this._l12_2a,this._l12_2a=this._l23_2a,this._x0=this._x1,this._x1=this._x2,this._x2=C,this._y0=this._y1,this._y1=this._y2,this._y2=H}};var pH=(function C(H){function V(L){return H?new z7(L,H):new Y5(L,0)}return V.alpha=function(L){return C(+L)},V})(.5);function U7(C,H){this._context=C,this._alpha=H}U7.prototype={areaStart:function(){this._line=0},areaEnd:function(){this._line=NaN},lineStart:function(){this._x0=this._x1=this._x2=this._y0=this._y1=this._y2=NaN,this._l01_a=this._l12_a=this._l23_a=this._l01_2a=this._l12_2a=this._l23_2a=this._point=0},lineEnd:function(){(this._line||this._line!==0&&this._point===3)&&this._context.closePath(),this._line=1-this._line},point:function(C,H){if(C=+C,H=+H,this._point){var V=this._x2-C,L=this._y2-H;this._l23_a=Math.sqrt(this._l23_2a=Math.pow(V*V+L*L,this._alpha))}switch(this._point){case 0:this._point=1;break;case 1:this._point=2;break;case 2:this._point=3,this._line?this._context.lineTo(this._x2,this._y2):this._context.moveTo(this._x2,this._y2);break;case 3:this._point=4;default:C3(this,C,H);break}this._l01_a=this._l12_a,this._l12_a=this._l23_a,this._l01_2a=this._l12_2a,this._l12_2a=this._l23_2a,this._x0=this._x1,this._x1=this._x2,this._x2=C,this._y0=this._y1,this._y1=this._y2,this._y2=H}};var mH=(function C(H){function V(L){return H?new U7(L,H):new J5(L,0)}return V.alpha=function(L){return C(+L)},V})(.5);function y6(C){this._context=C}y6.prototype={areaStart:r1,areaEnd:r1,lineStart:function(){this._point=0},lineEnd:function(){this._point&&this._context.closePath()},point:function(C,H){C=+C,H=+H,this._point?this._context.lineTo(C,H):(this._point=1,this._context.moveTo(C,H))}};function b7(C){return C<0?-1:1}function w7(C,H,V){var L=C._x1-C._x0,e=H-C._x1,r=(C._y1-C._y0)/(L||e<0&&-0),M=(V-C._y1)/(e||L<0&&-0),t=(r*e+M*L)/(L+e);return(b7(r)+b7(M))*Math.min(Math.abs(r),Math.abs(M),.5*Math.abs(t))||0}function k7(C,H){var V=C._x1-C._x0;return V?(3*(C._y1-C._y0)/V-H)/2:H}function Q5(C,H,V){var L=C._x0,e=C._y0,r=C._x1,M=C._y1,t=(r-L)/3;C._context.bezierCurveTo(L+t,e+t*H,r-t,M-t*V,r,M)}function Y2(C){this._context=C}Y2.prototype={areaStart:function(){this._line=0},areaEnd:function(){this._line=NaN},lineStart:function(){this._x0=this._x1=this._y0=this._y1=this._t0=NaN,this._point=0},lineEnd:function(){switch(this._point){case 2:this._context.lineTo(this._x1,this._y1);break;case 3:Q5(this,this._t0,k7(this,this._t0));break}(this._line||this._line!==0&&this._point===1)&&this._context.closePath(),this._line=1-this._line},point:function(C,H){var V=NaN;if(C=+C,H=+H,!(C===this._x1&&H===this._y1)){switch(this._point){case 0:this._point=1,this._line?this._context.lineTo(C,H):this._context.moveTo(C,H);break;case 1:this._point=2;break;case 2:this._point=3,Q5(this,k7(this,V=w7(this,C,H)),V);break;default:Q5(this,this._t0,V=w7(this,C,H));break}this._x0=this._x1,this._x1=C,this._y0=this._y1,this._y1=H,this._t0=V}}};function b6(C){this._context=new G7(C)}(b6.prototype=Object.create(Y2.prototype)).point=function(C,H){Y2.prototype.point.call(this,H,C)};function G7(C){this._context=C}G7.prototype={moveTo:function(C,H){this._context.moveTo(H,C)},closePath:function(){this._context.closePath()},lineTo:function(C,H){this._context.lineTo(H,C)},bezierCurveTo:function(C,H,V,L,e,r){this._context.bezierCurveTo(H,C,L,V,r,e)}};function H3(C){return new Y2(C)}function w6(C){this._context=C}w6.prototype={areaStart:function(){this._line=0},areaEnd:function(){this._line=NaN},lineStart:function(){this._x=[],this._y=[]},lineEnd:function(){var C=this._x,H=this._y,V=C.length;if(V)if(this._line?this._context.lineTo(C[0],H[0]):this._context.moveTo(C[0],H[0]),V===2)this._context.lineTo(C[1],H[1]);else for(var L=P7(C),e=P7(H),r=0,M=1;M<V;++r,++M)this._context.bezierCurveTo(L[0][r],e[0][r],L[1][r],e[1][r],C[M],H[M]);(this._line||this._line!==0&&V===1)&&this._context.closePath(),this._line=1-this._line,this._x=this._y=null},point:function(C,H){this._x.push(+C),this._y.push(+H)}};function P7(C){var H,V=C.length-1,L,e=new Array(V),r=new Array(V),M=new Array(V);for(e[0]=0,r[0]=2,M[0]=C[0]+2*C[1],H=1;H<V-1;++H)e[H]=1,r[H]=4,M[H]=4*C[H]+2*C[H+1];for(e[V-1]=2,r[V-1]=7,M[V-1]=8*C[V-1]+C[V],H=1;H<V;++H)L=e[H]/r[H-1],r[H]-=L,M[H]-=L*M[H-1];for(e[V-1]=M[V-1]/r[V-1],H=V-2;H>=0;--H)e[H]=(M[H]-e[H+1])/r[H];for(r[V-1]=(C[V]+e[V-1])/2,H=0;H<V-1;++H)r[H]=2*C[H+1]-e[H+1];return[e,r]}function k6(C,H){this._context=C,this._t=H}k6.prototype={areaStart:function(){this._line=0},areaEnd:function(){this._line=NaN},lineStart:function(){this._x=this._y=NaN,this._point=0},lineEnd:function(){0<this._t&&this._t<1&&this._point===2&&this._context.lineTo(this._x,this._y),(this._line||this._line!==0&&this._point===1)&&this._context.closePath(),this._line>=0&&(this._t=1-this._t,this._line=1-this._line)},point:function(C,H){switch(C=+C,H=+H,this._point){case 0:this._point=1,this._line?this._context.lineTo(C,H):this._context.moveTo(C,H);break;case 1:this._point=2;default:{if(this._t<=0)this._context.lineTo(this._x,H),this._context.lineTo(C,H);else{var V=this._x*(1-this._t)+C*this._t;this._context.lineTo(V,this._y),this._context.lineTo(V,H)}break}}this._x=C,this._y=H}};var Z1=["today","tomorrow"];var P6=({unit:C,noticeable:H})=>C==="%"?8:4*H,T6=.75;function J2(C){let H=C.series.map(i=>i.rows);H.push((C.marks??[]).map(({band:i})=>i));let V=y5(H,i=>y5(i,A=>A[2]??A[1]))??0,L=j1(H,i=>j1(i,A=>A[3]??A[1]))??0,e=C.series.some(({barWidth:i})=>i),r=Math.max(L-V,P6(C.scale)),M=(V+L)/2,t=(C.thresholds??[]).map(({at:i})=>i).filter(i=>Math.abs(i-M)<=r),o=e?Math.min(V,0):M-r/2;return[Math.min(o,...t),Math.max(M+r/2,e?0:o,...t)]}function C5({band:[,,C,H],side:V},{y:L}){return V==="above"?L(H)-9:L(C)+9}function S1(C,H,V){return U5(C,[H,V])}function Q7({kind:C,rows:H},{x:V,y:L}){return j5().x(r=>V(r[0])).y(r=>L(r[1]??0)).defined(r=>r[1]!==null).curve(C==="measured"?V2:H3).digits(1)(H)??""}function q7({rows:C},{x:H,y:V}){return D7().x(e=>H(e[0])).y0(e=>V(e[2]??0)).y1(e=>V(e[3]??0)).defined(e=>e.length>3).curve(H3).digits(1)(C)??""}function j7({rows:C,barWidth:H=0},{x:V,y:L}){let e=(r,M,t,o)=>{let[i,A]=[-1,1].map(a=>V(r+a*M*H/2).toFixed(1));return`M${i},${L(t).toFixed(1)}V${L(o).toFixed(1)}H${A}V${L(t).toFixed(1)}Z`};return{bars:C.map(([r,M])=>M?e(r,T6,0,M):"").join(""),band:C.map(([r,,M,t])=>M===void 0||t===void 0?"":e(r,1,M,t)).join("")}}function K7(C){return C.flatMap((H,V)=>{let L=C[V-1]?.[0]??H[0];return H[0]-L>3600?[[L+3600,null],H]:[H]})}function X7({rows:C},H,V=0){let L=_2(C,([e])=>Math.abs(e-H));return L&&L[1]!==null&&Math.abs(L[0]-H)<=V?L:void 0}function V3([C,H],V){let L=C+60*((60-V.minuteOfDay(C)%60)%60);return L1(L,H+1,3600)}function E1(C,H){let V=V3(C,H);return L=>{let e=[3,6,12].find(r=>V.length/r<=L)??24;return V.flatMap(r=>{let M=H.minuteOfDay(r)/60;return M%e?[]:[{at:r,text:H.time(r,M?"hour":"weekday")}]})}}var _6=6.6,B6=20,z=C=>C.length*_6/2;function Y7(C,H,V,L){let[e,r]=[C.divider||C.axisLabel?18:4,V-20],M=C.marks?.length?B6:8,[t=0,o=0]=J2(C),i=S1([t,o],r-M,e+M),a=S1([i.invert(r-4),i.invert(e+4)],r,e).ticks(Math.max(4,V/50)),[n=0,d=1]=a,l=Math.max(0,Math.ceil(-Math.log10(d-n)-1e-6)),s=C.scale.unit==="%"&&t>-10&&o<110,x=a.filter(c=>(c>=0||t<0)&&(!s||c>=0&&c<=100)).map(c=>({at:c,text:L.number(c,l)})),u=6+2*Math.max(0,...x.map(({text:c})=>z(c)));return{x:S1(C.span,u,H),y:i,left:u,right:H,top:e,bottom:r,levels:x}}function L3(C,H,{x:V,left:L,right:e}){return Math.max(L+z(H),Math.min(V(C),e-z(H)))}var R6=13,F6=12;function J7({thresholds:C=[],series:H,marks:V=[]},L){let{x:e,y:r,left:M,right:t,top:o,bottom:i}=L;if(!C.length)return m;let A=_0(H.map(({rows:n})=>n)).filter(([,n])=>n!==null).map(([n,d])=>[e(n),r(d??0)]),a=(n,d,l)=>A.push(...L1(n,n+2*z(d),2).map(s=>[s,l]));for(let n of V)a(e(n.band[0])-z(n.text),n.text,C5(n,L));return C.map(({at:n,text:d,direction:l})=>{let s=r(n)>i?" \u2193":r(n)<o?" \u2191":"",[x,u]=[d+s,2*z(d+s)],c=l==="below"?r(n)+17<=i:r(n)-17<o,y=r(n)+(c?9:-9),Z=Math.max(o+8,Math.min(y,i-8)),T=A.filter(U=>Math.abs(U[1]-Z)<R6),b=U=>T.filter(([J])=>U-4<J&&J<U+u+4).length,N=_2(L1(t-u,M,-F6),b)??M;return a(N,x,Z),g`
      ${s?m:g`<path class="threshold" d="M${M},${r(n)}H${t}" />`}
      <text class="label limit" x=${N+u/2} y=${Z+4} text-anchor="middle">${x}</text>`})}var E6=52;function C4(C,H){return[C.shades?.map(V=>$6(V,H)),N6(C,H),W6(C,H),e3(C.series,H),J7(C,H),C.marks?.map(V=>I6(V,H)),C.dot&&r3("measured",...C.dot,H)]}function e3(C,H){let V=C.filter(({barWidth:L})=>!L);return[C.map(L=>L.barWidth?D6(L,H):m),V.map(L=>g`<path class="band ${L.kind}" d=${q7(L,H)} />`),V.map(L=>g`<path class="line ${L.kind}" d=${Q7(L,H)} />`)]}function D6(C,H){let{bars:V,band:L}=j7(C,H);return g`<path class="band ${C.kind}" d=${L} /><path class="bars ${C.kind}" d=${V} />`}function r3(C,H,V,{x:L,y:e}){return g`<circle class="dot ${C}" cx=${L(H)} cy=${e(V)} r="4.5" />`}function $6({from:C,to:H,kind:V},L){let{x:e,top:r,bottom:M}=L,t=e(H)-e(C),o=`translate(${e(C)+4} ${r+4}) scale(0.5)`;return g`
    <rect class=${V} x=${e(C)} y=${r} width=${t} height=${M-r} />
    ${V==="night"&&t>24?g`<path class="moon" d=${s0} transform=${o} />`:m}`}function N6(C,{x:H,y:V,left:L,right:e,top:r,bottom:M,levels:t}){let o=C.ticks((e-L)/E6).filter(({at:i,text:A})=>H(i)-z(A)>=0&&H(i)+z(A)<=e);return[C.axisLabel?g`<text x="0" y=${r-7}>${C.axisLabel}</text>`:m,t.map(({at:i,text:A})=>g`
        <path class="grid" d="M${L},${Math.round(V(i))+.5}H${e}" />
        <text x=${L-6} y=${V(i)+4} text-anchor="end">${A}</text>`),o.map(({at:i,text:A})=>g`
        <path class="grid" d="M${Math.round(H(i))+.5},${M}v4" />
        <text x=${H(i)} y=${M+16} text-anchor="middle">${A}</text>`)]}function W6({divider:C},H){if(!C)return m;let{at:V,text:L,anchor:e}=C;return g`
    <path class="divider" d="M${Math.round(H.x(V))+.5},${H.top-2}V${H.bottom}" />
    <text x=${e?H.x(V):L3(V,L,H)} y=${H.top-7} text-anchor=${e??"middle"}>${L}</text>`}function I6(C,H){let{band:[V,L,e,r],text:M}=C,{x:t,y:o}=H;return g`
    <path class="whisker" d="M${t(V)-3},${o(e)}h6h-3V${o(r)}h-3h6" />
    <circle class="mark" cx=${t(V)} cy=${o(L)} r="3" />
    <text class="label extreme" x=${L3(V,M,H)} y=${C5(C,H)+4} text-anchor="middle">${M}</text>`}var z6=5,H4=48,U6=7,G6=5,Q6=3,V4=C=>(C.probability??0)>=z6;function t3([C,H,V],{unit:L,decimals:e},r){return V-H<=20*10**-e?r.quantity(C,L,e):e?r.quantity(C,L,e-1):r.quantity(V-H>200?10*Math.round(C/10):C,L,0)}var L4=([,...C])=>C,i3=["low","high"];function o3(C,H,V){let[L]=H.curve,e=(M=L)=>{let t=M[1]-L[1];return{kind:C,band:M,change:C==="high"?t:-t}},r=e(H.sooner[C]??H[C]);return r.change>=V.noticeable?r:e(H[C])}function e4(C,H,V){let L=i3.map(t=>o3(t,C,H)),e=B0(L,({change:t})=>t),r=L.filter(({change:t})=>t>=H.noticeable).sort((t,o)=>t.band[0]-o.band[0]),M=V.filter(t=>V4(t)&&t.threshold!==null).map(t=>t.direction==="below"?"low":"high");return r.find(({kind:t})=>M.includes(t))??r.find(({change:t})=>t>=e/4)}function r4(C,H,V){return C-H>12*3600&&V.minuteOfDay(C)<=V.minuteOfDay(H)}function M4(C,H,V,L){let[e,r]=C.curve[0],M=e4(C,H,V);if(!M)return[`\u2192 ${L.reading(r,H)}`];let t=L.time(M.band[0],"hour");return[`${M.kind==="low"?"\u2193":"\u2191"} ${t3(L4(M.band),H,L)}`,r4(M.band[0],e,L)?L.say("forecast.tomorrow",{time:t}):t]}function V5(C,H,V,L){let[e,r]=C.curve[0],M=e4(C,H,V);if(!M)return L.say("forecast.steady",{value:L.reading(r,H)});let[t]=M.band;return L.say(`forecast.${M.kind}${r4(t,e,L)?"_tomorrow":""}`,{value:t3(L4(M.band),H,L),time:L.time(t,"hour")})}function t4(C,H){return Z1.map(V=>H.say(`tile.${V}`,{value:t3(C[V],C,H)}))}var L2=C=>C.probability===null&&!C.unexpected?.learning,D1=["alarm","blind","looming","learning","calm"];function F(C){return C.alarm?"alarm":L2(C)?"blind":C.unexpected?.learning?"learning":V4(C)?"looming":"calm"}function L5(C,H){let V=C.map(F);return H&&V.push("blind"),D1.find(L=>V.includes(L))??"calm"}function M1(C){let H=V=>D1.indexOf(F(V));return C.filter(V=>F(V)!=="calm").sort((V,L)=>H(V)-H(L)||(L.probability??0)-(V.probability??0))}function a3({probability:C,happening:H,unexpected:V},L){return V?.learning?L.say("watch.learning"):V?.surprise?L.say(`watch.${V.surprise.side}`):C===null?L.say("watch.unknown"):H?L.say("watch.happening"):L.percent(C)}function $1(C,H){return H.say("watch.state",{name:C.name,state:a3(C,H)})}function i4({name:C,direction:H,probability:V,happening:L},{threshold:e,hours:r},M,t){let o=H==="below"?"below":"above";return t.say(`total.${o}${L?"_now":""}`,{name:C,chance:t.percent(V??0),value:t.threshold(e,M),hours:t.number(r,Number.isInteger(r)?0:2)})}var o4=(C,H,V)=>V.time(C,H-C<6*86400?"moment":"dated");function a4(C,{since:H,side:V,reading:L,expected:e,lower:r,upper:M},t,o,i){let A=i.isRange(r,M,t)?` (${i.range(r,M,t)})`:"";return[i.say(`unexpected.${V}`,{name:C,since:o4(H,o,i)}),i.say(t.adds_up?"unexpected.hour":"unexpected.reading",{reading:i.reading(L,t),expected:i.reading(e,t)+A})]}function A4(C,H,V,L){let{doubt:e,last_reading:r}=C,M=o=>o4(o,V,L);return e?[L.say("doubt.since",{name:H,since:M(e.since)}),L.say("doubt.text",{value:L.reading(e.value,C)})]:[r?L.say("stale.since",{name:H,since:M(r)}):L.say("stale.never",{name:H}),L.say("stale.text")]}function H5(C){return C===null||Math.abs(C)<G6?"same":C>0?"better":"worse"}function e2(C){return C?.provider&&C.provider.count>=H4?C.provider:void 0}function A3(C){if(C.count<H4)return"early";let H=H5(C.skill),V=e2(C);return H==="better"&&H5(V?.skill??null)==="worse"?"same":H}function n3({days:C,scores:H}){return C<U6?"early":H5(H.tomorrow.skill)}function d3(C,{unit:H,decimals:V}){return C<(H==="%"&&!V?10:10**-V)?V+1:V}var n4=({error:C},H,V)=>V.quantity(C,H.unit,d3(C,H)),p3=C=>C.adds_up?"yesterday":"persistence";function M3(C,H,V){return V.say(`record.${C}_${H5(H)}`,{share:V.percent(Math.abs(H??0))})}function d4(C,H,V,L){let e=n4(C,V,L),r=L.say(V.adds_up?"record.hour_error":"record.error",{error:e,hours:H});if(A3(C)==="early")return[r,L.say("record.early")];let M=[M3(p3(V),C.skill,L)],t=e2(C);return t?M.push(M3("provider",t.skill,L)):C.provider&&M.push(L.say("record.provider_early")),[r,...M]}function p4(C,H){let{tomorrow:V}=C.scores;return[H.say("record.total_error",{error:n4(V,C,H)}),n3(C)==="early"?H.say("record.early"):M3("yesterday",V.skill,H)]}function m4(C,H,V){let L=C.scale??H,e=C.days.slice(0,Q6),r=T0(e,([,o,,,i])=>o-i)??0;if(Math.abs(r)<L.noticeable)return V.say("outlook.normal",{days:e.length});let M=r>0?"above":"below",t=H.adds_up?"_total":H.kind.endsWith("temperature")?"_temperature":"";return V.say(`outlook.${M}${t}`,{days:e.length,difference:V.reading(Math.abs(r),L)})}var r2={unset:i0,missing:t0,disabled:d0,failed:K3,starting:m1};function w(C){return p`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${C} /></svg>`}function h1(C,H,V,L,e){return p`
    <div class="buttons ${C}" role="group" aria-label=${H}>
      ${V.map(r=>p`
          <button
            aria-pressed=${r.value===L}
            aria-label=${r.label??m}
            title=${r.label??m}
            @click=${()=>e(r.value)}
          >
            ${r.content}
          </button>
        `)}
    </div>
  `}function X(C,H,V){return p`<div class="empty" role="status">${w(C)}<b>${H}</b><span>${V}</span></div>`}function t1(C,H,V){let L=C.series.filter(({rows:r})=>b0(r,M=>M[1])>1).reverse(),e=L.map(({kind:r,label:M,barWidth:t})=>({kind:`${r}${t?" bar":""}`,label:M}));return L.some(({rows:r})=>r.some(M=>M.length>3))&&e.push({kind:"range",label:H}),p`
    <weatherglass-chart .plot=${C} .format=${V}></weatherglass-chart>
    <div class="legend">
      ${e.map(({kind:r,label:M})=>p`<span><i class="key ${r}"></i>${M}</span>`)}
    </div>
  `}function e5([,C],{place:H}){return H.nights.filter(([V])=>V<C).map(([V,L])=>({from:V,to:Math.min(L,C),kind:"night"}))}function r5({target:C,watches:H,format:V}){return H.flatMap(({name:L,threshold:e,direction:r})=>e===null?[]:[{at:e,direction:r,text:`${L} ${V.threshold(e,C)}`}])}function N1({place:C,format:H}){return H.say("series.band",{confidence:H.percent(C.confidence)})}function l4({target:{totals:C},format:H}){if(!C)return m;let V=L=>{let[e,r,M]=C[L],t=H.say("totals.so_far",{value:H.reading(C.so_far,C)});return p`
      <div class=${L}>
        <small>${H.say(`totals.${L}`)}</small>
        <b>${H.reading(e,C)}</b>
        ${H.isRange(r,M,C)?p`<small>${H.range(r,M,C)}</small>`:m}
        ${L==="today"?p`<small>${t}</small>`:m}
      </div>
    `};return p`<div class="totals">${Z1.map(V)}</div>`}function q6(C){return C.map(([H,...V])=>[H-3600/2,...V])}function m3(C,{format:H}){return`${H.time(C-3600/2,"moment")}\u2013${H.time(C+3600/2)}`}function l3({target:C,format:H}){let V=(L,e)=>({kind:L,label:H.say(`series.${L}`),rows:q6(e),barWidth:3600});return[V("forecast",C.forecast?.curve.slice(1)??[]),V("measured",C.measured)]}function s4(C){let{place:H,target:V,format:L}=C,e=l3(C),r=[H.now-86400,V.forecast?.curve.at(-1)?.[0]??H.now+86400],M={title:L.say("view.forecast"),scale:V,span:r,series:e,ticks:E1(r,L),stops:e.flatMap(({rows:t})=>t.map(([o])=>o)).sort((t,o)=>t-o),nameOf:t=>m3(t,C),shades:e5(r,C),divider:{at:H.now,text:L.say("chart.now")},thresholds:r5(C),axisLabel:V.unit};return t1(M,N1(C),L)}function v4({place:C,target:H,watches:V,format:L}){return V.map(({name:e,unexpected:r})=>{if(!r?.surprise)return m;let[M,t]=a4(e,r.surprise,H,C.now,L);return p`
      <div class="notice surprise" role="status">${w(O2)}<div><b>${M}</b> ${t}</div></div>
    `})}function x4({target:{totals:C},watches:H,format:V}){let L=e=>{let{name:r,total:M,unexpected:t}=e;if(!(L2(e)||t?.surprise))return M&&C?[p0,i4(e,M,C,V)]:t?.learning?[b2,V.say("unexpected.learning",{name:r})]:t&&[L0,V.say("unexpected.calm",{name:r})]};return H.map(e=>{let r=L(e);return r?p`<p class="standing ${F(e)}">${w(r[0])}<span>${r[1]}</span></p>`:m})}function u4(C){let{place:H,target:V,format:L}=C,e=V.measured.some(([,M])=>M!==null),r=()=>V.adds_up?s4(C):t1(K6(C),N1(C),L);return p`
    ${l4(C)} ${j6(C)} ${e||V.forecast?r():m}
    ${x4(C)}
    ${V.forecast&&H.progress<100?Y6(C):m}
  `}function j6({target:C,watches:H,format:V}){let L=M1(H).filter(({total:M,unexpected:t})=>!M&&!t);if(!C.forecast||C.adds_up&&!L.length)return m;let e=C.adds_up?m:V5(C.forecast,C,H,V),r=L.map(M=>p` <span class=${F(M)}>${$1(M,V)}.</span>`);return p`<p class="headline">${e}${r}</p>`}function s3({target:C,format:H}){return[{kind:"forecast",label:H.say("series.forecast"),rows:C.forecast?.curve??[]},{kind:"measured",label:H.say("series.measured"),rows:C.measured}]}function K6(C){let{config:H,place:V,target:L,format:e}=C,{forecast:r}=L,M=r?.curve.at(-1)?.[0]??V.now+86400,t=[V.now-86400,M],o=s3(C);H.provider&&r&&o.unshift({kind:"provider",label:e.say("series.provider"),rows:r.provider});let i=V3([t[0],V.now-1],e);return{title:e.say("view.forecast"),scale:L,span:t,series:o,ticks:E1(t,e),stops:[...i,...r?.curve.map(([A])=>A)??[]],nameOf:A=>e.time(A,"moment"),shades:e5(t,C),divider:{at:V.now,text:e.say("chart.now")},thresholds:r5(C),marks:r?X6(r,C):[],dot:r?[V.now,r.curve[0][1]]:void 0}}function X6(C,{place:H,target:V,format:L}){let e=([r,M])=>r-H.now<=3600&&Math.abs(M-C.curve[0][1])<V.noticeable;return i3.flatMap(r=>[...new Set([o3(r,C,V).band,C[r]])].filter(M=>!!M&&!e(M)).map(M=>({band:M,label:L.say(M===C[r]?`series.${r}`:`series.next_${r}`),text:L.reading(M[1],V),side:r==="low"?"below":"above"})))}function Y6({place:C,format:H}){return p`
    <div class="notice" role="status">
      ${w(b2)}
      <div>
        <b>${H.say("learning.title",{progress:H.percent(C.progress)})}</b>
        ${H.say("learning.text")}
        <div class="meter"><i style="width: ${C.progress}%"></i></div>
      </div>
    </div>
  `}var J6={alarm:O2,blind:e0};function M2(C,H,V){return p`
    <div class="tile quiet" role="status">
      <span class="badge">${w(C)}</span>
      <span class="lines"><b>${H}</b><span title=${V}>${V}</span></span>
    </div>
  `}function M5(C,{name:H}){return H&&Object.keys(C.targets).length>1?`${C.name} \xB7 ${H}`:C.name}function c4(C,H,V){let{key:L,place:e,target:r,watches:M,format:t}=C,o=r.forecast?V8(C):m;return v3({name:H,place:e,key:L,sensor:r,watches:M},t,V,o)}function v3({name:C,place:H,key:V,sensor:L,watches:e},r,M,t=m){let{forecast:o}=L,i=e.filter(({target:d})=>d===V),A=L5(e,!o),a=o&&` \xB7 ${r.reading(o.curve[0][1],L)}`,n=o&&H.progress<100?` \xB7 ${r.say("learning.short")}`:m;return p`
    <button class="tile ${L.adds_up?"amounts":""}" data-kind=${L.kind} data-urgency=${A} @click=${()=>M(L.source)}>
      <span class="badge">${w(J6[A]??w2(L.kind))}</span>
      <span class="lines">
        <b>${C}<span class="roomy">${a}</span>${n}</b>
        ${o?C8(o,L,i,r):p`<span>${r.say(L.doubt?"doubt.title":"stale.title")}</span>`}
        <span class="watches">${M1(e).map(d=>H8(d,r))}</span>
      </span>
      ${t}
    </button>
  `}function C8(C,H,V,L){let{totals:e}=H,r=e?t4(e,L):M4(C,H,V,L),M=e?r.join(" \xB7 "):V5(C,H,V,L);return p`
    <span class="turn sentence">${M}</span>
    <span class="turn abridged">${r.map(t=>p`<span>${t}</span> `)}</span>
  `}function H8(C,H){return p`
    <span class="watch ${F(C)}" title=${$1(C,H)}>
      <span class="name">${C.name}</span> <span>${a3(C,H)}</span>
    </span>
  `}function V8(C){let{now:H}=C.place,V=(C.target.adds_up?l3:s3)(C).map(r=>({...r,rows:r.rows.filter(([M])=>M>=H-86400/2&&M<=H+86400)})),L=S1([H-86400/2,H+86400],1,99),e=S1(J2({series:V,scale:C.target}),35,1);return p`
    <svg class="sparkline" viewBox="0 0 100 36" preserveAspectRatio="none" aria-hidden="true">
      ${e3(V,{x:L,y:e})}
    </svg>
  `}var Y={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},W1=C=>(...H)=>({_$litDirective$:C,values:H}),i1=class{constructor(H){}get _$AU(){return this._$AM._$AU}_$AT(H,V,L){this._$Ct=H,this._$AM=V,this._$Ci=L}_$AS(H,V){return this.update(H,V)}update(H,V){return this.render(...V)}};var{I:cV}=E3;var Z4=C=>C.strings===void 0;var L8={},S4=(C,H=L8)=>C._$AH=H;var h4=W1(class extends i1{constructor(C){if(super(C),C.type!==Y.PROPERTY&&C.type!==Y.ATTRIBUTE&&C.type!==Y.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Z4(C))throw Error("`live` bindings can only contain a single expression")}render(C){return C}update(C,[H]){if(H===f||H===m)return H;let V=C.element,L=C.name;if(C.type===Y.PROPERTY){if(H===V[L])return f}else if(C.type===Y.BOOLEAN_ATTRIBUTE){if(!!H===V.hasAttribute(L))return f}else if(C.type===Y.ATTRIBUTE&&V.getAttribute(L)===H+"")return f;return S4(C),H}});var e8=[["forecast",C0],["track_record",Y3],["outlook",J3]],r8=3;function f4(C,H){let{config:V,format:L,select:e}=H,r=e8.map(([M,t])=>({value:M,content:w(t),label:L.say(`view.${M}`)}));return p`
    <header>
      <h2>${C} <small>${L.say(`view.${V.view}`)}</small></h2>
      ${h1("views",L.say("option.view"),r,V.view,M=>e({view:M}))}
    </header>
    ${M8(H)} ${t8(H)}
  `}function M8({place:C,key:H,format:V,select:L}){let e=[...new Set([...Object.keys(C.targets),H])].map(o=>{let i=C.targets[o],A=k2(o,i?.name,V),a=i?.forecast?V.reading(i.forecast.curve[0][1],i):"\u2013",n=p`<small title=${A}>${A}</small> <b>${a}</b>`;return{value:o,name:A,reading:a,content:n}}),[r,M]=[V.say("option.target"),e.find(({value:o})=>o===H)];if(e.length===1)return C.targets[H]?.adds_up?p`<p class="detail">${M?.name}</p>`:p`<p class="reading">${M?.content}</p>`;if(e.length<=r8)return h1("tabs",r,e,H,o=>L({target:o}));let t=({target:o})=>L({target:o.value});return p`
    <div class="menu">
      <span aria-hidden="true">${M?.content}</span>
      ${w(o0)}
      <select aria-label=${r} @change=${t}>
        ${e.map(({value:o,name:i,reading:A})=>p`<option value=${o} .selected=${h4(o===H)}>${i} · ${A}</option>`)}
      </select>
    </div>
  `}function t8({place:C,key:H,format:V,select:L}){let e=M1(C.watches).filter(r=>r.target!==H&&["alarm","blind"].includes(F(r)));return e.length?p`
    <div class="buttons chips elsewhere">
      ${e.map(r=>p`
          <button class=${F(r)} @click=${()=>L({target:r.target})}>
            ${$1(r,V)}
          </button>
        `)}
    </div>
  `:m}function O4(C,H,V,L){if(!C.places.length)return X(r2.unset,V.say("home.none"),V.say("home.none_text"));let e=r=>"state"in r?M2(r2[r.state],r.name??"",V.say(`${r.state}.title`)):v3(r,V,L);return p`
    <header><h2>${H.name||V.say("view.home")}</h2></header>
    ${i8(C,H.target).map(e)}
  `}function i8({places:C},H){let V=L=>"state"in L?0:j1(M1(L.watches),({probability:e})=>e)??0;return C.flatMap(L=>L.state==="running"?o8(L,H):[L]).sort((L,e)=>g4(L)-g4(e)||V(e)-V(L)||(L.name??"").localeCompare(e.name??""))}function o8(C,H){let V=l1(C,H)??l1(C)??"",L=C.targets[V];return L?[{name:M5(C,L),place:C,key:V,sensor:L,watches:C.watches}]:[]}function g4(C){return"state"in C?C.state==="disabled"?D1.length:D1.indexOf("blind"):D1.indexOf(L5(C.watches,!C.sensor.forecast))}function y4({place:C,target:H,watches:V,sourceName:L,format:e}){if(H.forecast)return m;let[r,M]=A4(H,L,C.now,e);return p`
    <div class="notice warning" role="status">
      ${w(X3)}
      <div>
        <b>${r}</b>
        ${M}
        ${V.filter(L2).map(({name:t})=>p`<b>${e.say("watch.blind",{name:t})}</b>`)}
      </div>
    </div>
  `}var a8=30;function b4(C){let{config:H,target:V,format:L,select:e}=C,{outlook:r}=V;if(!r)return X(m1,L.say("outlook.none"),L.say("outlook.none_text"));let{skilful_days:M,basis:t}=r,o=h1("chips",L.say("option.days"),j.days.map(i=>({value:i,content:L.say("unit.days",{days:i})})),H.days,i=>e({days:i}));return p`
    <div>
      <p class="headline">${m4(r,V,L)}</p>
      <p class="detail">${L.say(M?"outlook.skill":"outlook.no_skill",{days:M})}</p>
    </div>
    ${o} ${t1(A8(r,C),N1(C),L)}
    ${t==="own_seasons"?m:p`<p class="note">${L.say(`outlook.${t}`)}</p>`}
  `}function A8(C,{config:H,target:V,format:L}){let e=C.days.slice(0,H.days),r=e.map(([d])=>d),M=C.days[0][0],t=r.at(-1)??M,o=V.adds_up&&e.length<=a8?86400:0,i=o/2,A=Math.max(M-i,M+(C.skilful_days-.5)*86400),a=A<t,n=A-M>t-A?{at:A,text:L.say("outlook.skill_ends"),anchor:"end"}:{at:A,text:L.say("outlook.unproven"),anchor:"start"};return{title:L.say("view.outlook"),scale:C.scale??V,axisLabel:C.scale?.unit,span:[M-i,t+i],series:[{kind:"forecast",label:L.say(V.adds_up?"series.daily_total":"series.daily_mean"),barWidth:o,rows:e.map(([d,l,s,x])=>[d,l,s,x])},{kind:"normal",label:L.say("series.normal"),rows:e.map(([d,,,,l])=>[d,l])}],ticks:d=>{let l=Math.ceil(1.2*e.length/d);return r.filter((s,x)=>x%l===Math.floor(l/3)).map(s=>({at:s,text:L.time(s,"date")}))},stops:r,nameOf:d=>L.time(d,"day"),shades:a?[{from:A,to:t+i,kind:"unproven"}]:[],divider:a&&C.skilful_days?n:void 0}}var w4=[15,60,180,360,720,1440];function k4(C){return C?{ours:C.error,persistence:C.persistence_error}:{}}function n8(C){let H=e2(C);return H?{ours:H.our_error,provider:H.error}:{}}function P4(C,H,V,L){let[e=0,r=0]=w0(C.flatMap(o=>Object.values(o))),M=d3(e,H),t=(o,i)=>{if(i===void 0)return p`<td>–</td>`;let A=L.number(i,M),a=Math.min(...Object.values(o));return p`
      <td class=${A===L.number(a,M)?"best":""}>
        ${A}
        <div class="meter"><i style="width: ${100*i/(r||1)}%"></i></div>
      </td>
    `};return(o,i)=>p`
    <tr class=${i}>
      <th scope="row">${L.say(`rival.${i==="persistence"?V:i}`)}</th>
      ${o.map(A=>t(A,A[i]))}
    </tr>
  `}var T4=(C,{unit:H})=>H?`${C} (${H})`:C;function _4(C,H){let V=Z1.map(r=>C.scores[r]),L=V.map(k4),e=P4(L,C,"yesterday",H);return p`
    <table class="days">
      <caption>${T4(H.say("record.total_errors"),C)}</caption>
      <tr><td></td>${Z1.map(r=>p`<th scope="col">${H.say(`day.${r}`)}</th>`)}</tr>
      ${e(L,"ours")} ${e(L,"persistence")}
      <tr>
        <th scope="row">${H.say("record.held",{share:H.percent(C.scores.tomorrow.confidence)})}</th>
        ${V.map(r=>p`<td>${r?H.percent(r.coverage):"\u2013"}</td>`)}
      </tr>
    </table>
  `}function B4({config:C,target:H,format:V}){let L=H.adds_up?w4.slice(1):w4,e=L.map(A=>H.record.scores[`${A}min`]),[r,M]=[e.map(k4),e.map(n8)],t=P4([...r,...M],H,p3(H),V),o=()=>p`
    <tbody>
      <tr><th scope="rowgroup" colspan=${L.length+1}>${V.say("record.provider_hours")}</th></tr>
      ${t(M,"ours")} ${t(M,"provider")}
    </tbody>
  `,i=A=>p`
    <th scope="col" class=${A===C.hours*60?"chosen":""}>
      ${A<60?V.say("unit.minutes",{minutes:A}):V.say("unit.hours",{hours:A/60})}
    </th>
  `;return p`
    <table>
      <caption>${T4(V.say("record.errors"),H)}</caption>
      <tbody>
        <tr><td></td>${L.map(i)}</tr>
        ${t(r,"ours")} ${t(r,"persistence")}
      </tbody>
      ${e.some(e2)?o():m}
    </table>
  `}function R4(C,H){return p`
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
  `}function F4({config:C,target:H,format:V}){let L=Object.entries(H.record.horizons[C.hours].members).filter(([,r])=>r>=.5).sort(([,r],[,M])=>M-r);if(!L.length)return m;let e=r=>{let M=`member.${r}`;return V.has(M)?V.say(M):r};return p`
    <section>
      <h3>${V.say("record.members")}</h3>
      <div class="stack">
        ${L.map(([r,M])=>p`<i data-member=${r} style="flex: ${M}"></i>`)}
      </div>
      <div class="legend members">
        ${L.map(([r,M])=>p`<span><i class="swatch" data-member=${r}></i>${e(r)} ${V.percent(M)}</span>`)}
      </div>
    </section>
  `}var d8={paused:n0,early:m1,better:V0,same:a0,worse:j3};function E4(C){let{config:H,target:V,format:L,select:e}=C,{hours:r}=H,M=V.record.scores[`${r*60}min`],t=h1("chips",L.say("option.hours"),j.hours.map(i=>({value:i,content:L.say("record.before",{hours:i})})),r,i=>e({hours:i}));if(!M){let i=L.say("record.none_text",{hours:r});return[t,X(m1,L.say("record.none"),i)]}let o=V.record.measured.some(([,i])=>i!==null);return p`
    ${p8(C)}
    ${D4(A3(M),d4(M,r,V,L),C)} ${t}
    ${o?t1(m8(C),L.say("series.range"),L):m}
    <div class="scores">
      ${B4(C)}
      <div>${R4(M,L)} ${F4(C)}</div>
    </div>
    <p class="note">
      ${L.say(`record.${V.record.basis}`,{count:L.number(M.count)})}
      ${L.say("record.renewed")}
    </p>
  `}function p8(C){let{format:H,target:V}=C,{totals:L}=V.record;return L?p`
    ${D4(n3(L),p4(L,H),C)}
    <div class="scores">
      ${_4(L,H)}
    </div>
    <p class="note divided">${H.say(`record.days_${L.basis}`,{count:H.number(L.days)})}</p>
  `:m}function D4(C,[H,...V],{target:L}){let e=L.forecast?C:"paused";return p`
    <div class="verdict ${e}">
      ${w(d8[e])}
      <div>
        <p class="headline">${H}</p>
        ${V.map(r=>p`<p class="detail">${r}</p>`)}
      </div>
    </div>
  `}function m8({config:C,place:H,target:V,format:L}){let{measured:e,horizons:r}=V.record,{live:M,replayed:t}=r[C.hours],o=e.find(([,a])=>a!==null)?.[0]??e[0]?.[0]??H.now,i=[o,H.now],A=a=>K7(a.filter(([n])=>n>=o));return{title:L.say("view.track_record"),scale:V,axisLabel:V.adds_up?V.unit:void 0,span:i,series:[{kind:"replayed",label:L.say("series.replayed"),rows:A(t)},{kind:"forecast",label:L.say("series.forecast"),rows:A(M)},{kind:"measured",label:L.say("series.measured"),rows:e.filter(([a])=>a>=o)}],ticks:E1(i,L),stops:l8(i),nameOf:a=>V.adds_up?m3(a-3600/2,{format:L}):L.time(a,"moment")}}function l8([C,H]){return L1(Math.ceil(C/3600)*3600,H+1,3600)}var s8={forecast:u4,track_record:E4,outlook:b4},v8={forecast:8,track_record:13,outlook:9,compact:1,home:6},t2=C=>C?.view==="home",t5=class extends R{static styles=[c2,u0,x0,c0,Z0];static properties={config:{state:!0},connection:{state:!0},format:{state:!0},payload:{state:!0}};states={};unfollow;static getConfigElement(){return document.createElement(`${C1}-editor`)}static async getStubConfig(H){let L=(await S2(H.connection)).find(({state:e})=>e==="loaded");return L?{place:L.entry_id}:{}}set hass(H){this.connection=H.connection,this.format=g2.of(H.locale,H.config.time_zone),this.states=H.states}setConfig(H){this.config=Z2(H,E.ofPage())}getCardSize(){return v8[this.config?.view??"forecast"]}getGridOptions(){return this.config?.view==="compact"?{columns:6,rows:1,min_columns:6,min_rows:1,max_rows:1}:{columns:12,rows:"auto",min_columns:9,min_rows:6}}connectedCallback(){super.connectedCallback(),this.hasUpdated&&this.followPlace()}disconnectedCallback(){super.disconnectedCallback(),this.followPlace()}willUpdate(H){let V=H.get("config");(H.has("config")&&(V?.place!==this.config?.place||t2(V)!==t2(this.config))||H.has("connection"))&&(this.payload=void 0,this.followPlace())}followPlace(){this.unfollow?.(),this.unfollow=void 0;let{config:H,connection:V}=this;this.isConnected&&V&&(t2(H)||H?.place)&&(this.unfollow=f2(V,t2(H)?void 0:H?.place,L=>{this.payload=L}))}render(){let{config:H,format:V,payload:L}=this;if(!H||!V)return m;let e=H.name||L&&"name"in L&&L.name||"Weatherglass",r=m,M="";if(L?.state==="home")r=O4(L,H,V,this.open);else if(L?.state==="running"){let t=l1(L,H.target)??H.target??"";M=L.targets[t]?.kind??"",r=this.renderPlace(e,t,H,L,V)}else if(L||!(H.place||t2(H))){let t=L?.state??"unset",[o,i]=[r2[t],V.say(`${t}.title`)];r=H.view==="compact"?M2(o,e,i):X(o,i,V.say(`${t}.text`,{name:e}))}return p`<ha-card><div class="card ${H.view}-view" data-kind=${M}>${r}</div></ha-card>`}open=H=>h2(this,"hass-more-info",{entityId:H});renderPlace(H,V,L,e,r){let M=A=>{this.config={...L,...A}},t=e.targets[V],o=()=>f4(H,{config:L,place:e,key:V,format:r,select:M});if(!t){let[A,a]=[w2(V),`no_sensor.${V}`],n=r.say(r.has(a)?a:"no_sensor.other");return L.view==="compact"?M2(A,H,n):[o(),X(A,n,r.say("no_sensor_text",{name:e.name}))]}let i={config:L,place:e,key:V,target:t,watches:e.watches.filter(A=>A.target===V),sourceName:this.states[t.source]?.attributes.friendly_name??t.source,format:r,select:M};return L.view==="compact"?c4(i,L.name||M5(e,t),this.open):L.view==="home"?m:[o(),y4(i),v4(i),s8[L.view](i)]}};var x8={},$4=W1(class extends i1{constructor(){super(...arguments),this.ot=x8}render(C,H){return H()}update(C,[H,V]){if(Array.isArray(H)){if(Array.isArray(this.ot)&&this.ot.length===H.length&&H.every((L,e)=>L===this.ot[e]))return f}else if(this.ot===H)return f;return this.ot=Array.isArray(H)?Array.from(H):H,this.render(H,V)}});var N4="important",u8=" !"+N4,W4=W1(class extends i1{constructor(C){if(super(C),C.type!==Y.ATTRIBUTE||C.name!=="style"||C.strings?.length>2)throw Error("The `styleMap` directive must be used in the `style` attribute and must be the only part in the attribute.")}render(C){return Object.keys(C).reduce((H,V)=>{let L=C[V];return L==null?H:H+`${V=V.includes("-")?V:V.replace(/(?:^(webkit|moz|ms|o)|)(?=[A-Z])/g,"-$&").toLowerCase()}:${L};`},"")}update(C,[H]){let{style:V}=C.element;if(this.ft===void 0)return this.ft=new Set(Object.keys(H)),this.render(H);for(let L of this.ft)H[L]==null&&(this.ft.delete(L),L.includes("-")?V.removeProperty(L):V[L]=null);for(let L in H){let e=H[L];if(e!=null){this.ft.add(L);let r=typeof e=="string"&&e.endsWith(u8);L.includes("-")||r?V.setProperty(L,r?e.slice(0,-11):e,r?N4:""):V[L]=e}}return f}});var c8=450,Z8=8,S8={ArrowLeft:-1,ArrowDown:-1,ArrowRight:1,ArrowUp:1,PageDown:-6,PageUp:6,Home:-1/0,End:1/0},i5=class extends R{static styles=[c2,$3];static properties={plot:{attribute:!1},format:{attribute:!1},size:{state:!0},pointedAt:{state:!0}};frame;observer=new ResizeObserver(([H])=>{this.size=H?.contentRect});connectedCallback(){super.connectedCallback(),this.observer.observe(this)}disconnectedCallback(){super.disconnectedCallback(),this.observer.disconnect()}willUpdate(H){this.size?.width&&["plot","format","size"].some(V=>H.has(V))&&(this.frame=Y7(this.plot,this.size.width,this.size.height,this.format))}render(){let{plot:H,frame:V}=this;if(!V)return m;let L=H.stops[this.stop]??H.span[0],[e,r]=[H.nameOf(L),this.readingsAt(L)],M=r.map(({label:i,text:A,band:a})=>`${i} ${A} ${a}`.trim()),t=this.pointedAt!==void 0,o=g`
      <path class="crosshair" d="M${V.x(L)},${V.top}V${V.bottom}" />
      ${r.map(({kind:i,at:A,value:a})=>r3(i,A,a,V))}`;return p`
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
          ${$4([V],()=>C4(H,V))} ${t?o:m}
        </svg>
        ${t?this.renderTooltip(e,r,V.x(L)/V.right):m}
      </div>
    `}renderTooltip(H,V,L){let e={left:`${100*L}%`,translate:`${-100*L}% 0`};return p`
      <div class="tooltip" style=${W4(e)}>
        <b>${H}</b>
        ${V.map(({kind:r,label:M,text:t,band:o})=>p`
            <div><i class="key ${r}"></i>${M} <b>${t}</b> <small>${o}</small></div>
          `)}
      </div>
    `}get stop(){let{stops:H,divider:V,span:L}=this.plot;return g0(H,this.pointedAt??V?.at??L[1])}readingsAt(H){let{format:V,plot:L}=this,e=(L.marks??[]).map(({label:r,band:M})=>({kind:"forecast",label:r,rows:[M]}));return[...L.series,...e].reverse().flatMap(r=>{let[M,t,o,i]=X7(r,H,c8)??[];if(M===void 0||t==null)return[];if(o!==void 0&&o===i&&M===L.dot?.[0])return[];let A=o===void 0||i===void 0?"":V.range(o,i,L.scale);return[{...r,at:M,value:t,band:A,text:V.reading(t,L.scale)}]})}point(H){if(!this.frame)return;let{x:V}=this.frame,L=H.clientX-this.getBoundingClientRect().left,e=this.plot.marks?.find(({band:r})=>Math.abs(V(r[0])-L)<=Z8);this.pointedAt=e?.band[0]??V.invert(L)}leave(H){H.pointerType!=="touch"&&this.hide()}hide(){this.pointedAt=void 0}step(H){let[V,{stops:L}]=[S8[H.key],this.plot];H.key==="Escape"&&this.hide(),V!==void 0&&(H.preventDefault(),this.pointedAt=L[Math.max(0,Math.min(this.stop+V,L.length-1))])}};var o5=class extends R{static properties={hass:{attribute:!1},config:{state:!0},payload:{state:!0}};followed;setConfig(H){this.config=Z2(H,E.ofPage())}connectedCallback(){super.connectedCallback(),this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),this.unfollow()}willUpdate(){let{hass:H,config:V}=this;if(!H||!V||!this.isConnected)return;let L=V.view==="home"?void 0:V.place;if(this.followed&&this.followed.place===L)return;this.unfollow();let e=f2(H.connection,L,r=>{this.payload=r});this.followed={place:L,unfollow:e}}unfollow(){this.followed?.unfollow(),this.followed=this.payload=void 0}get places(){let{payload:H}=this;return(H?.state==="home"?H.places:[H]).filter(L=>L?.state==="running")}seriesNames({target:H},V){let L=new Map,e=(r,M)=>L.has(r)||L.set(r,k2(r,M,V));for(let{targets:r}of this.places)for(let[M,t]of Object.entries(r))e(M,t?.name);return H&&e(H),L}get usualTarget(){return this.payload?.state==="running"?l1(this.payload):"temperature"}render(){let{hass:H,config:V}=this;if(!H||!V)return m;let L=new E(H.locale.language);return p`
      <ha-form
        .hass=${H}
        .data=${{target:this.usualTarget,...V,hours:String(V.hours),days:String(V.days)}}
        .schema=${h8(V,this.seriesNames(V,L),L)}
        .computeLabel=${({name:e})=>e&&L.say(`option.${e}`)}
        @value-changed=${this.change}
      ></ha-form>
    `}change(H){H.stopPropagation();let{value:V}=H.detail,L={...u5,target:this.usualTarget},r=Object.entries({...V,target:V.place===this.config?.place?V.target:void 0,hours:Number(V.hours),days:Number(V.days)}).filter(([M,t])=>t&&t!==L[M]);h2(this,"config-changed",{config:Object.fromEntries(r)})}};function h8({view:C},H,V){let L=(M,t,o)=>({name:M,required:!0,selector:{select:{mode:"dropdown",options:t.map(i=>({value:String(i),label:o(i)}))}}}),e={forecast:[{name:"provider",selector:{boolean:{}}}],track_record:[L("hours",j.hours,M=>V.say("record.before",{hours:M}))],outlook:[L("days",j.days,M=>V.say("unit.days",{days:M}))],compact:[],home:[]};return[...C==="home"?[]:[{name:"place",required:!0,selector:{config_entry:{integration:H1}}}],{name:"name",selector:{text:{}}},{name:"",type:"grid",schema:[L("view",j.view,M=>V.say(`view.${M}`)),L("target",[...H.keys()],M=>H.get(M)??M)]},...e[C]]}function f8(C,H){let{platform:V,device_id:L=""}=C.entities[H]??{},e=V===H1&&C.devices[L]?.primary_config_entry;return e?{config:{type:`custom:${C1}`,place:e}}:null}customElements.whenDefined("home-assistant").then(()=>{customElements.get(C1)||(customElements.define("weatherglass-chart",i5),customElements.define(`${C1}-editor`,o5),customElements.define(C1,t5),window.customCards??=[],window.customCards.push({type:C1,name:"Weatherglass",get description(){return E.ofPage().say("picker.description")},preview:!0,getEntitySuggestion:f8}))});
