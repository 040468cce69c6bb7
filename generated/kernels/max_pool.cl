// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_b4d94fc180bef4c6d0f672d5(
    int n1,
    int n4,
    int n6,
    int n11,
    int n13,
    __global const float* restrict a2,
    int n14,
    int n15,
    int n16,
    int n19,
    int n22,
    int n23,
    int n25,
    int n26,
    int n27,
    __global uchar* restrict a0,
    int n32,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = ((float)-INFINITY);
    int acc9 = 0;
    for (int i10 = 0; i10 < n11; i10 += 1) {
        for (int i12 = 0; i12 < n13; i12 += 1) {
            int v17 = v5 * n14 + i10 * n15 + v7 * n16 + i12;
            float v18 = a2[v17];
            int v20 = i10 * n19 + i12;
            int v21 = (v18 > acc8) | ((v18 != v18) & (acc8 == acc8)) | (((v18 == acc8) | (v18 != v18)) & (v20 < acc9));
            acc8 = v21 ? v18 : acc8;
            acc9 = v21 ? v20 : acc9;
        }
    }
    int v24 = (int)((uint)acc9 / (uint)n23);
    int v28 = (int)((uint)acc9 % (uint)n27);
    int v29 = v5 * n22 + v24 * n25 + v7 * n26 + v28;
    float v30 = a2[v29];
    uchar v31 = (uchar)acc9;
    int v33 = v5 * n32 + v7;
    a0[v33] = v31;
    a1[v33] = v30;
}

// Check 1, backward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_ca65ccd42232e06bf48f5dae(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    __global const uchar* restrict a1,
    int n16,
    int n19,
    int n23,
    __global const float* restrict a2,
    __global float* restrict a0,
    int n30,
    int n31,
    int n32
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 / (uint)n10);
    int v13 = (int)((uint)v11 % (uint)n12);
    int v15 = (int)((uint)i3 % (uint)n14);
    int v17 = v5 * n16 + v13;
    int v18 = (int)(a1[v17]);
    int v20 = (int)((uint)v18 / (uint)n19);
    int v21 = v9 - v20;
    int v22 = v21 == 0;
    int v24 = (int)((uint)v18 % (uint)n23);
    int v25 = v15 - v24;
    int v26 = v25 == 0;
    int v27 = v22 & v26;
    float v28 = a2[v17];
    float v29 = v27 ? v28 : 0.0f;
    int v33 = v5 * n30 + v9 * n31 + v13 * n32 + v15;
    a0[v33] = v29;
}

// Check 2, forward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_86dce03004440e94e4a1f345(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n15,
    int n16,
    int n19,
    int n23,
    int n24,
    int n25,
    int n29,
    __global const float* restrict a2,
    int n32,
    int n33,
    int n34,
    int n35,
    int n36,
    int n37,
    int n41,
    int n44,
    int n45,
    int n49,
    int n52,
    int n53,
    int n55,
    int n59,
    int n62,
    int n63,
    int n64,
    int n65,
    int n66,
    int n67,
    __global uchar* restrict a0,
    int n72,
    int n73,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = ((float)-INFINITY);
    int acc13 = 0;
    for (int i14 = 0; i14 < n15; i14 += 1) {
        int v17 = v9 * n16 + i14;
        int v18 = v17 >= 1;
        int v20 = v17 < n19;
        int v21 = v18 & v20;
        for (int i22 = 0; i22 < n23; i22 += 1) {
            int v26 = v11 * n24 + i22 * n25;
            int v27 = v26 >= 1;
            int v28 = v21 & v27;
            int v30 = v26 < n29;
            int v31 = v28 & v30;
            int v38 = v5 * n32 + v9 * n33 + i14 * n34 + v11 * n35 + i22 * n36 + n37;
            float v39 = v31 ? a2[v38] : (float)0;
            float v40 = v31 ? v39 : ((float)-INFINITY);
            int v42 = i14 * n41 + i22;
            int v43 = (v40 > acc12) | ((v40 != v40) & (acc12 == acc12)) | (((v40 == acc12) | (v40 != v40)) & (v42 < acc13));
            acc12 = v43 ? v40 : acc12;
            acc13 = v43 ? v42 : acc13;
        }
    }
    int v46 = (int)((uint)acc13 / (uint)n45);
    int v47 = v9 * n44 + v46;
    int v48 = v47 >= 1;
    int v50 = v47 < n49;
    int v51 = v48 & v50;
    int v54 = (int)((uint)acc13 % (uint)n53);
    int v56 = v11 * n52 + v54 * n55;
    int v57 = v56 >= 1;
    int v58 = v51 & v57;
    int v60 = v56 < n59;
    int v61 = v58 & v60;
    int v68 = v5 * n62 + v9 * n63 + v46 * n64 + v11 * n65 + v54 * n66 + n67;
    float v69 = v61 ? a2[v68] : (float)0;
    float v70 = v61 ? v69 : ((float)-INFINITY);
    uchar v71 = (uchar)acc13;
    int v74 = v5 * n72 + v9 * n73 + v11;
    a0[v74] = v71;
    a1[v74] = v70;
}

// Check 2, backward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_3431f20f85f2ec9260a880dc(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    int n17,
    int n19,
    int n22,
    int n23,
    int n27,
    int n28,
    __global const uchar* restrict a1,
    int n29,
    int n30,
    int n31,
    int n32,
    int n35,
    int n38,
    int n43,
    int n44,
    int n46,
    int n50,
    __global const float* restrict a2,
    __global float* restrict a0,
    int n56,
    int n57,
    int n58
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 / (uint)n10);
    int v13 = (int)((uint)v11 % (uint)n12);
    int v15 = (int)((uint)i3 % (uint)n14);
    float acc16 = 0.0f;
    int v18 = (int)((uint)v15 / (uint)n17);
    int v20 = (int)((uint)v15 % (uint)n19);
    for (int i21 = 0; i21 < n22; i21 += 1) {
        int v24 = i21 * n23 + v13;
        int v25 = v24 >= 1;
        for (int i26 = 0; i26 < n27; i26 += 1) {
            int v33 = v5 * n29 + v9 * n30 - i21 * n31 - i26 + v18 + n32;
            int v34 = i26 - v18;
            int v36 = v34 >= n35;
            int v37 = (int)(v36 ? a1[v33] : (uchar)0);
            int v39 = (int)((uint)v37 / (uint)n38);
            int v40 = i21 * n28 + v13 - v39;
            int v41 = v40 == 1;
            int v42 = v41 & v25;
            int v45 = (int)((uint)v37 % (uint)n44);
            int v47 = i26 * n43 - v45 * n46 + v20;
            int v48 = v47 == 1;
            int v49 = v42 & v48;
            int v51 = i26 * n50 + v20;
            int v52 = v51 >= 1;
            int v53 = v49 & v52;
            float v54 = v36 ? a2[v33] : (float)0;
            float v55 = v53 ? v54 : 0.0f;
            acc16 = acc16 + v55;
        }
    }
    int v59 = v5 * n56 + v9 * n57 + v13 * n58 + v15;
    a0[v59] = acc16;
}
